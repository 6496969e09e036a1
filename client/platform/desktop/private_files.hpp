// Files that only their owner may read, and that a crash leaves whole. Faults throw InputError.
#pragma once

#include <filesystem>
#include <string_view>

namespace redoubt {

/// Makes it and any missing parents with mode 0700.
void make_private_folder(const std::filesystem::path& folder);

/// Replaces the file at one stroke, with mode 0600, and returns once it is on disk.
void write_private_file(const std::filesystem::path& file, std::string_view bytes);

/// A lock among processes, held from when it is taken until this ends.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  void take() const;
  bool try_take() const;

 private:
  int descriptor_;
};

}  // namespace redoubt
