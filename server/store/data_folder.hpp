// The folder that holds the database, and the lock that allows it one writer.
#pragma once

#include <filesystem>

namespace redoubt {

std::filesystem::path database_in(const std::filesystem::path& folder);

/// The system frees the lock however the process ends.
class FolderLock {
 public:
  /// Makes the folder if need be. Throws InputError if it is unwritable or already locked.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int file_;
};

}  // namespace redoubt
