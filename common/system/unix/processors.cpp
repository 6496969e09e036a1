#include "common/system/processors.hpp"

#include <algorithm>
#include <fstream>
#include <thread>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace redoubt {

std::size_t usable_cores(const std::filesystem::path& cpu_max) {
  std::size_t cores = std::thread::hardware_concurrency();
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    cores = static_cast<std::size_t>(CPU_COUNT(&allowed));
  // Without a quota, the file starts with "max".
  std::size_t quota = 0;
  std::size_t period = 0;
  if (std::ifstream(cpu_max) >> quota >> period && period > 0)
    cores = std::min(cores, (quota + period - 1) / period);
  return std::max<std::size_t>(cores, 1);
}

void lower_thread_priority() {
  // On Linux each thread has a niceness of its own.
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNiceness);
}

}  // namespace redoubt
