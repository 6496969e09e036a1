#include "common/system/process_costs.hpp"

#include <ctime>
#include <fstream>
#include <stdexcept>

#include <fmt/core.h>
#include <unistd.h>

namespace redoubt {

ProcessCosts costs_of(std::int64_t pid) {
  clockid_t clock{};
  timespec used{};
  double pages = 0;
  double resident_pages = 0;
  if (clock_getcpuclockid(static_cast<pid_t>(pid), &clock) != 0 ||
      clock_gettime(clock, &used) != 0 ||
      !(std::ifstream(fmt::format("/proc/{}/statm", pid)) >> pages >> resident_pages)) {
    throw std::runtime_error(fmt::format("There is no process {} on this machine.", pid));
  }
  return {static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3,
          resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1024};
}

}  // namespace redoubt
