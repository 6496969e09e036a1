// A new folder that is removed, with all that is in it, when this is.
#pragma once

#include <filesystem>

namespace redoubt {

struct TemporaryFolder {
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::filesystem::path path;
};

}  // namespace redoubt
