// A file that is written beside its place and then takes it at one stroke, so that a crash leaves
// the old file or the whole new one. Only its owner may read it. Faults throw InputError.
#pragma once

#include <filesystem>
#include <string_view>

#include "common/base/files.hpp"
#include "common/system/system_file.hpp"

namespace redoubt {

InputError unwritable(const std::filesystem::path& path, const std::error_code& cause);

/// A new name survives a power cut only once its folder is on disk too.
void sync_folder(const std::filesystem::path& folder);

class StagedFile {
 public:
  explicit StagedFile(std::filesystem::path target);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;

  /// Removes the draft, unless it was put in place.
  ~StagedFile();

  const std::filesystem::path& draft() const { return draft_; }
  void append(std::string_view bytes);

  /// Returns once the file is on disk under its own name.
  void put_in_place();

 private:
  std::filesystem::path target_;
  std::filesystem::path draft_;
  SystemFile file_;
  std::uint64_t size_ = 0;
};

}  // namespace redoubt
