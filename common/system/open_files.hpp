// The limit on a process's open files, which each connection counts against.
#pragma once

#include <cstddef>

namespace redoubt {

/// Raises it as far as the process may, and returns it.
std::size_t raise_open_file_limit();

}  // namespace redoubt
