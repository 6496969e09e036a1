#include "common/system/console.hpp"

#include <cstdio>

namespace redoubt {

void prepare_console() {}  // A Unix process starts that way.

void report_fatal_error(const char* message) { std::fprintf(stderr, "%s\n", message); }

}  // namespace redoubt
