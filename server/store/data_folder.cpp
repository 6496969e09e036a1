#include "server/store/data_folder.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/base/files.hpp"

namespace redoubt {

std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "redoubt.db";
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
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
