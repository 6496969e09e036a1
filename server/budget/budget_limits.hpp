// What one address, and all of them together, may cost a server. docs/settings.md explains each.
#pragma once

#include <cstddef>

namespace redoubt {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

struct BudgetLimits {
  std::size_t cpu_percent_per_address = 50;
  std::size_t stored_mb_per_minute = 64;
  std::size_t queued_bytes_per_address = 32 * kMegabyte;
  std::size_t memory_mb_per_address = 128;
  std::size_t replaced_commands = 20'000;
  std::size_t memory_mb = 4096;
  std::size_t live_matches = 20'000;
  std::size_t disk_mb = 20'480;
};

}  // namespace redoubt
