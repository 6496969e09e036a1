// The server's log on stderr: one line a message whatever it holds, as text or as JSON.
#pragma once

#include <memory>
#include <string>

#include <spdlog/fwd.h>

namespace redoubt {

std::unique_ptr<spdlog::formatter> log_formatter(bool as_json);

std::unique_ptr<spdlog::logger> open_log(const std::string& level, bool as_json);

}  // namespace redoubt
