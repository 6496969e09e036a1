// Stores the results of the matches that ended under 0.1.0, for the view v_results.
#pragma once

#include <thread>

#include "server/host/storage.hpp"

namespace redoubt {

/// Returns once the newest few are stored. The thread does the rest.
std::jthread backfill_results(Storage& storage, const std::filesystem::path& folder,
                              std::vector<GameEntry> games, spdlog::logger& log);

}  // namespace redoubt
