#include "server/store/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

constexpr int kApplicationId = 0x52444254;  // "RDBT"
constexpr int kBusyMs = 5000;

constexpr std::string_view kMigrations[] = {
#include "migrations.inc"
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

template <class Prepare>
std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& file, int flags,
                                                Prepare prepare) {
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
    std::size_t version = checked_version(database, steps.size());
    database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    for (; version < steps.size(); ++version) {
      SQLite::Transaction transaction(database);
      database.exec(std::string(steps[version]));
      database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                kApplicationId, version + 1));
      transaction.commit();
    }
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
  if (checked_version(*database, migrations().size()) < migrations().size()) {
    throw InputError(
        fmt::format("{} has an older schema. Start the server once to upgrade it.", file.string()));
  }
  return database;
}

}  // namespace redoubt
