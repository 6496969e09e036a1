#include "server/store/schema.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

constexpr int kApplicationId = 0x52444254;  // "RDBT"
constexpr int kBusyMs = 5000;

constexpr std::string_view kMigrations[] = {
#include "migrations.inc"
#include "server/store/data_folder.hpp"
};

std::size_t checked_version(SQLite::Database& database, std::size_t newest) {
  const auto version =
      static_cast<std::size_t>(database.execAndGet("PRAGMA user_version").getInt());
  const bool is_blank = database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
  if (!is_blank && database.execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
    throw InputError(fmt::format("{} is not a Redoubt database.", database.getFilename()));
  }
  if (version > newest) {
    throw InputError(
        fmt::format("{} has schema version {}, and this Redoubt knows only up to {}. "
                    "Upgrade Redoubt.",
                    database.getFilename(), version, newest));
  }
  return version;
}

void migrate(SQLite::Database& database, std::size_t version,
             std::span<const std::string_view> steps) {
  for (; version < steps.size(); ++version) {
    SQLite::Transaction transaction(database);
    database.exec(std::string(steps[version]));
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              kApplicationId, version + 1));
    transaction.commit();
  }
}

/// SQLite would take it for a new database, and delete its log.
void refuse_if_emptied(const std::filesystem::path& file) {
  std::error_code missing;
  if (std::filesystem::file_size(file, missing) != 0) return;
  throw InputError(fmt::format("{} is empty, so its matches are lost. {}", file.string(),
                               way_back(file.parent_path())));
}

template <class Prepare>
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file, int flags,
                                                Prepare prepare) {
  refuse_if_emptied(file);
  try {
    auto database =
        std::make_unique<SQLite::Database>(file.string(), flags | SQLite::OPEN_NOMUTEX, kBusyMs);
    prepare(*database);
    return database;
  } catch (const SQLite::Exception& error) {
    throw InputError(fmt::format("Cannot open {}: {}.", file.string(), error.what()));
  }
}

}  // namespace

std::span<const std::string_view> migrations() { return kMigrations; }

std::unique_ptr<SQLite::Database> open_for_writing(const std::filesystem::path& file,
                                                   std::span<const std::string_view> steps) {
  return open_database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, [&](auto& database) {
    const std::size_t version = checked_version(database, steps.size());
    // With the log's files left in place, a reader needs no right to write to the folder.
    int keeps_log = 1;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_PERSIST_WAL, &keeps_log);
    database.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; "
        "PRAGMA journal_size_limit = 8388608");
    migrate(database, version, steps);
  });
}

std::unique_ptr<SQLite::Database> open_for_copying(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file)) {
    throw InputError(fmt::format("There is no database at {}. Check --data-dir.", file.string()));
  }
  return open_database(file, SQLite::OPEN_READONLY, [&](auto& database) {
    if (checked_version(database, migrations().size()) == 0) {
      throw InputError(fmt::format("{} is not a Redoubt database.", file.string()));
    }
  });
}

std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file) {
  auto database = open_for_copying(file);
  const std::size_t version = checked_version(*database, migrations().size());
  if (version == migrations().size()) return database;
  try {
    // With no name it is a temporary file, which SQLite deletes.
    auto copy =
        std::make_unique<SQLite::Database>("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (SQLite::Backup(*copy, *database).executeStep() != SQLITE_DONE)
      throw SQLite::Exception("it is locked");
    migrate(*copy, version, migrations());
    return copy;
  } catch (const SQLite::Exception& error) {
    throw InputError(fmt::format(
        "{} has an older schema, and no copy could be upgraded: {}. Start the server once to "
        "upgrade it.",
        file.string(), error.what()));
  }
}

}  // namespace redoubt
