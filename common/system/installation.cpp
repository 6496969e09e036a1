#include "common/system/installation.hpp"

namespace redoubt {

std::filesystem::path program_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path shipped_data() {
  return program_folder().parent_path() / "share" / "redoubt";
}

}  // namespace redoubt
