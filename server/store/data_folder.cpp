#include "server/store/data_folder.hpp"

#include <cerrno>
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

}  // namespace redoubt
