#include "common/system/open_files.hpp"

namespace redoubt {

// Windows allows each process this many handles, and has no setting for it.
std::size_t raise_open_file_limit() { return std::size_t{1} << 24; }

}  // namespace redoubt
