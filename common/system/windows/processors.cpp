#include "common/system/processors.hpp"

#include <algorithm>
#include <thread>

#include <windows.h>

namespace redoubt {

std::size_t usable_cores(const std::filesystem::path& /*cpu_max*/) {
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

}  // namespace redoubt
