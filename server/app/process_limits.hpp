// What the system allows the server's process: open files, and time to stop.
#pragma once

#include <cstddef>
#include <thread>

#include <spdlog/fwd.h>

namespace redoubt {

/// Raises the limit on open files as far as it may, and returns how many of the `wanted`
/// connections then fit beside the database and the rest.
std::size_t connections_that_fit(std::size_t wanted, spdlog::logger& log);

/// Ends the process with 0 unless it is destroyed within a few seconds. A bot's search or a
/// name look-up cannot be interrupted, and whatever was acknowledged is on disk already.
std::jthread stop_deadline(spdlog::logger& log);

}  // namespace redoubt
