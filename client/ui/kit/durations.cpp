#include "client/ui/kit/durations.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr std::int64_t kMinute = 60;
constexpr std::int64_t kHour = 60 * kMinute;
constexpr std::int64_t kDay = 24 * kHour;

}  // namespace

std::string duration_words(std::int64_t seconds) {
  const auto in = [&](std::int64_t unit, const char* name) {
    return fmt::format("{} {}{}", seconds / unit, name, seconds == unit ? "" : "s");
  };
  if (seconds % kDay == 0) return in(kDay, "day");
  if (seconds % kHour == 0) return in(kHour, "hour");
  return seconds % kMinute == 0 ? in(kMinute, "minute") : in(1, "second");
}

std::string countdown_words(std::int64_t seconds) {
  seconds = std::max<std::int64_t>(0, seconds);
  if (seconds >= kDay) return fmt::format("{} d {} h", seconds / kDay, seconds % kDay / kHour);
  if (seconds >= kHour)
    return fmt::format("{} h {} min", seconds / kHour, seconds % kHour / kMinute);
  return fmt::format("{}:{:02}", seconds / kMinute, seconds % kMinute);
}

}  // namespace redoubt
