// What another process on this machine has used so far.
#pragma once

#include <cstdint>

namespace redoubt {

struct ProcessCosts {
  double cpu_us = 0;  ///< User and system time of all its threads.
  double resident_kb = 0;
};

/// Throws if there is no such process.
ProcessCosts costs_of(std::int64_t pid);

}  // namespace redoubt
