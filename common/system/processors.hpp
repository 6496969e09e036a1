// How much of the machine's CPU this process and its threads may use.
#pragma once

#include <cstddef>
#include <filesystem>

namespace redoubt {

/// The cores that its affinity and the quota in its cgroup's `cpu.max` allow. At least 1.
std::size_t usable_cores(const std::filesystem::path& cpu_max = "/sys/fs/cgroup/cpu.max");

/// Lets other threads go before the calling one. It cannot be undone.
void lower_thread_priority();

}  // namespace redoubt
