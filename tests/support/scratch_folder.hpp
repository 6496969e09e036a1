// A temporary folder that is removed with everything in it.
#pragma once

#include <filesystem>
#include <string_view>

namespace redoubt {

class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

  /// Writes a file, making its folders, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

/// The root of the checkout that these tests were built from.
std::filesystem::path checkout();

}  // namespace redoubt
