#include "common/system/installation.hpp"

#include "common/system/process.hpp"

namespace redoubt {

std::filesystem::path program_folder() { return own_program().parent_path(); }

std::filesystem::path sibling_program(std::string_view name) {
  return (program_folder() / name) += kProgramEnding;
}

std::filesystem::path shipped_data() {
  return program_folder().parent_path() / "share" / "redoubt";
}

}  // namespace redoubt
