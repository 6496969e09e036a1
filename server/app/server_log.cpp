#include "server/app/server_log.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

std::string utc_time(spdlog::log_clock::time_point time) {
  const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch());
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(spdlog::log_clock::to_time_t(time)),
                     milliseconds.count() % 1000);
}

class LineFormatter final : public spdlog::formatter {
 public:
  explicit LineFormatter(bool as_json) : as_json_(as_json) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& out) override {
    const std::string time = utc_time(entry.time);
    const std::string level = fmt::to_string(spdlog::level::to_string_view(entry.level));
    const std::string message = printable({entry.payload.data(), entry.payload.size()});
    const std::string line =
        as_json_
            ? nlohmann::ordered_json{{"time", time}, {"level", level}, {"message", message}}.dump()
            : fmt::format("{} {} {}", time, level, message);
    out.append(line);
    out.push_back('\n');
  }

  std::unique_ptr<spdlog::formatter> clone() const override { return log_formatter(as_json_); }

 private:
  bool as_json_;
};

}  // namespace

std::unique_ptr<spdlog::formatter> log_formatter(bool as_json) {
  return std::make_unique<LineFormatter>(as_json);
}

std::unique_ptr<spdlog::logger> open_log(const std::string& level, bool as_json) {
  auto log = std::make_unique<spdlog::logger>("redoubt",
                                              std::make_shared<spdlog::sinks::stderr_sink_mt>());
  log->set_formatter(log_formatter(as_json));
  log->set_level(spdlog::level::from_str(level));
  return log;
}

}  // namespace redoubt
