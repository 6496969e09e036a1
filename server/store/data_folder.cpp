#include "server/store/data_folder.hpp"

#include <charconv>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/system/process.hpp"

namespace redoubt {
namespace {

InputError unwritable_folder(const std::filesystem::path& folder, const std::error_code& cause) {
  return InputError{fmt::format("The data folder {} is not writable by {}: {}.", folder.string(),
                                own_user(), cause.message())};
}

/// Returns the path of its lock file.
std::filesystem::path prepare_folder(const std::filesystem::path& folder) {
  // SQLite opens a file that it may not write as read-only, and fails only at the first commit.
  const std::string database = database_in(folder).string();
  for (const std::string& path :
       {folder.string(), database, database + "-wal", database + "-shm"}) {
    if (const auto error = write_refusal(path)) {
      throw InputError(
          fmt::format("{} is not writable by {}: {}.", path, own_user(), error.message()));
    }
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw unwritable_folder(folder, error);
  return folder / "redoubt.lock";
}

}  // namespace

std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "redoubt.db";
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : file_(prepare_folder(folder), SystemFile::kPublic) {
  if (file_.failure()) throw unwritable_folder(folder, file_.failure());
  if (!file_.try_lock())
    throw InputError(fmt::format("Another Redoubt is using the data folder {}.", folder.string()));
}

std::optional<std::int64_t> FolderLock::changes() const {
  const std::string text = file_.read_start(32);
  std::int64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  return error == std::errc{} ? std::optional(count) : std::nullopt;
}

void FolderLock::set_changes(std::int64_t count) const {
  // A count that stays behind only notices less.
  (void)file_.write(0, fmt::format("{:019}\n", count));
}

std::string way_back(const std::filesystem::path& folder) {
  return fmt::format(
      "With the server stopped, put a backup in place with 'redoubt-admin --data-dir {0} restore "
      "FILE'. To start again with no matches, delete {0}/redoubt.lock and any {0}/redoubt.db.",
      folder.string());
}

}  // namespace redoubt
