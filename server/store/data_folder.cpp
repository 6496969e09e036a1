#include "server/store/data_folder.hpp"

#include <array>
#include <cerrno>
#include <charconv>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

/// SQLite opens a file that it may not write as read-only, and fails only at the first commit.
void require_writable(const std::filesystem::path& folder) {
  const std::string database = database_in(folder);
  for (const std::string& path :
       {folder.string(), database, database + "-wal", database + "-shm"}) {
    if (faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) == 0 || errno == ENOENT) continue;
    const std::error_code error(errno, std::generic_category());
    throw InputError(
        fmt::format("{} is not writable by uid {}: {}.", path, geteuid(), error.message()));
  }
}

}  // namespace

std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "redoubt.db";
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
  require_writable(folder);
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  file_ = error ? -1 : open((folder / "redoubt.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
  if (file_ < 0) {
    if (!error) error = {errno, std::generic_category()};
    throw InputError(fmt::format("The data folder {} is not writable by uid {}: {}.",
                                 folder.string(), geteuid(), error.message()));
  }
  if (flock(file_, LOCK_EX | LOCK_NB) != 0) {
    close(file_);
    throw InputError(fmt::format("Another Redoubt is using the data folder {}.", folder.string()));
  }
}

FolderLock::~FolderLock() { close(file_); }

std::optional<std::int64_t> FolderLock::changes() const {
  std::array<char, 32> text{};
  const ssize_t length = std::max<ssize_t>(pread(file_, text.data(), text.size(), 0), 0);
  std::int64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + length, count);
  return error == std::errc{} ? std::optional(count) : std::nullopt;
}

void FolderLock::set_changes(std::int64_t count) const {
  const std::string text = fmt::format("{:019}\n", count);
  // A count that stays behind only notices less.
  [[maybe_unused]] const ssize_t written = pwrite(file_, text.data(), text.size(), 0);
}

std::string way_back(const std::filesystem::path& folder) {
  return fmt::format(
      "With the server stopped, put a backup in place with 'redoubt-admin --data-dir {0} restore "
      "FILE'. To start again with no matches, delete {0}/redoubt.lock and any {0}/redoubt.db.",
      folder.string());
}

}  // namespace redoubt
