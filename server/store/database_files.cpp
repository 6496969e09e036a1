#include "server/store/database_files.hpp"

#include "server/store/data_folder.hpp"

namespace redoubt {

DatabaseFiles::DatabaseFiles(const std::filesystem::path& folder)
    : database_(std::filesystem::absolute(database_in(folder))),
      log_(std::filesystem::path(database_) += "-wal"),
      database_identity_(facts_of(database_).identity),
      log_identity_(facts_of(log_).identity) {}

std::optional<std::string> DatabaseFiles::lost() const {
  const FileFacts database = facts_of(database_);
  if (database.identity != database_identity_ || database.size == 0) return database_.string();
  if (facts_of(log_).identity != log_identity_) return log_.string();
  return std::nullopt;
}

std::int64_t DatabaseFiles::log_bytes() const {
  return static_cast<std::int64_t>(facts_of(log_).size);
}

}  // namespace redoubt
