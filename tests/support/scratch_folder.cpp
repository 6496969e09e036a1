#include "tests/support/scratch_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "common/system/installation.hpp"

namespace redoubt {

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "redoubt-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name,
                                           std::string_view bytes) const {
  auto file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::filesystem::path checkout() {
  return std::filesystem::canonical(shipped_data() / "games").parent_path().parent_path();
}

}  // namespace redoubt
