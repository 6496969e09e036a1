// Watches the files of an open database. SQLite goes on writing to files that were deleted.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace redoubt {

class DatabaseFiles {
 public:
  /// The database and its write-ahead log must be open.
  explicit DatabaseFiles(const std::filesystem::path& folder);

  /// Which of them has been deleted, replaced or emptied, if either has.
  std::optional<std::string> lost() const;
  std::int64_t log_bytes() const;

 private:
  std::filesystem::path database_;
  std::filesystem::path log_;
  std::uint64_t database_identity_;
  std::uint64_t log_identity_;
};

}  // namespace redoubt
