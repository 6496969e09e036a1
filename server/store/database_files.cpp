#include "server/store/database_files.hpp"

#include <sys/stat.h>

#include "server/store/data_folder.hpp"

namespace redoubt {
namespace {

/// All zeros for a file that is missing.
struct stat status_of(const std::string& path) {
  struct stat status{};
  stat(path.c_str(), &status);
  return status;
}

}  // namespace

DatabaseFiles::DatabaseFiles(const std::filesystem::path& folder)
    : database_(std::filesystem::absolute(database_in(folder))),
      log_(database_ + "-wal"),
      database_inode_(status_of(database_).st_ino),
      log_inode_(status_of(log_).st_ino) {}

std::optional<std::string> DatabaseFiles::lost() const {
  const struct stat database = status_of(database_);
  if (database.st_ino != database_inode_ || database.st_size == 0) return database_;
  if (status_of(log_).st_ino != log_inode_) return log_;
  return std::nullopt;
}

std::int64_t DatabaseFiles::log_bytes() const { return status_of(log_).st_size; }

}  // namespace redoubt
