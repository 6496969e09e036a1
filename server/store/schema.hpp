// Opens the database, and brings an older one up to date.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace SQLite {
class Database;
}

namespace redoubt {

/// The SQL that turns version N into N + 1, at position N.
std::span<const std::string_view> migrations();

/// Throws InputError, leaving the file untouched, if it is newer or not Redoubt's. Each migration
/// applies whole or not at all.
std::unique_ptr<SQLite::Database> open_for_writing(
    const std::filesystem::path& file, std::span<const std::string_view> steps = migrations());

/// Throws InputError if the file is missing or newer. An older one is left as it is, and a
/// temporary copy of it is upgraded and read.
std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file);

/// The same for a file that is to be copied and not queried, so that it keeps its version.
std::unique_ptr<SQLite::Database> open_for_copying(const std::filesystem::path& file);

}  // namespace redoubt
