// The folder that holds the database, and the lock that allows it one writer.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "common/system/system_file.hpp"

namespace redoubt {

std::filesystem::path database_in(const std::filesystem::path& folder);

/// What to tell an admin whose database is gone.
std::string way_back(const std::filesystem::path& folder);

/// The system frees the lock however the process ends.
class FolderLock {
 public:
  /// Makes the folder if need be. Throws InputError if it is unwritable or already locked.
  explicit FolderLock(const std::filesystem::path& folder);

  /// The lock file keeps the database's count of changes, so that the loss of any can be noticed.
  /// It has none before the folder's first database is made.
  std::optional<std::int64_t> changes() const;
  /// It does not wait for the disk, so after a power cut the count may be behind, but never ahead.
  void set_changes(std::int64_t count) const;

 private:
  SystemFile file_;
};

}  // namespace redoubt
