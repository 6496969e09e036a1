#include "common/system/process_costs.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "common/system/windows/win32.hpp"
// It needs windows.h first.
#include <psapi.h>

namespace redoubt {

ProcessCosts costs_of(std::int64_t pid) {
  const Handle process =
      owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(pid)));
  FILETIME unused{};
  FILETIME system{};
  FILETIME user{};
  PROCESS_MEMORY_COUNTERS memory{};
  if (!process || GetProcessTimes(process.get(), &unused, &unused, &system, &user) == 0 ||
      GetProcessMemoryInfo(process.get(), &memory, sizeof memory) == 0) {
    throw std::runtime_error(fmt::format("There is no process {} on this machine.", pid));
  }
  const auto microseconds = [](const FILETIME& time) {
    return static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) / 10;
  };
  return {microseconds(system) + microseconds(user),
          static_cast<double>(memory.WorkingSetSize) / 1024};
}

}  // namespace redoubt
