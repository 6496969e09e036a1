#include "common/system/temporary_folder.hpp"

#include "common/base/digest.hpp"

namespace redoubt {

TemporaryFolder::TemporaryFolder()
    : path(std::filesystem::temp_directory_path() /
           ("redoubt-" + to_hex(random_digest()).substr(0, 16))) {
  std::filesystem::create_directory(path);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace redoubt
