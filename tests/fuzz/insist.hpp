#pragma once

#include <cstdio>
#include <cstdlib>

namespace redoubt {

// Stops the fuzzer with the name of a property that does not hold.
inline void insist(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "Broken: %s\n", property);
  std::abort();
}

}  // namespace redoubt
