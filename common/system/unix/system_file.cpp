#include "common/system/system_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace redoubt {
namespace {

/// Of a call that returns a negative number when it fails.
std::error_code error_of(std::int64_t result) {
  return result < 0 ? std::error_code(errno, std::generic_category()) : std::error_code();
}

int descriptor_of(std::intptr_t handle) { return static_cast<int>(handle); }

}  // namespace

SystemFile::SystemFile(const std::filesystem::path& path, Opening opening)
    : handle_(open(path.c_str(),
                   O_RDWR | O_CREAT | O_CLOEXEC | (opening == kNewAndPrivate ? O_EXCL : 0),
                   opening == kPublic ? 0644 : 0600)),
      failure_(error_of(handle_)) {}

SystemFile::~SystemFile() {
  if (!failure_) close(descriptor_of(handle_));
}

std::string SystemFile::read_start(std::size_t limit) const {
  std::string bytes(limit, '\0');
  const ssize_t length = pread(descriptor_of(handle_), bytes.data(), limit, 0);
  bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(length, 0)));
  return bytes;
}

std::error_code SystemFile::write(std::uint64_t offset, std::string_view bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t written = pwrite(descriptor_of(handle_), &bytes[done], bytes.size() - done,
                                   static_cast<off_t>(offset + done));
    if (written < 0 && errno != EINTR) return error_of(written);
    if (written > 0) done += static_cast<std::size_t>(written);
  }
  return {};
}

std::error_code SystemFile::sync() const { return error_of(fsync(descriptor_of(handle_))); }

void SystemFile::allocate(std::uint64_t bytes) const {
  posix_fallocate(descriptor_of(handle_), 0, static_cast<off_t>(bytes));
}

void SystemFile::lock() const {
  while (flock(descriptor_of(handle_), LOCK_EX) != 0 && errno == EINTR) continue;
}

bool SystemFile::try_lock() const { return flock(descriptor_of(handle_), LOCK_EX | LOCK_NB) == 0; }

FileFacts facts_of(const std::filesystem::path& file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return {status.st_ino, static_cast<std::uint64_t>(status.st_size),
          status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

std::error_code write_refusal(const std::filesystem::path& path) {
  const std::error_code error = error_of(faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS));
  return error == std::errc::no_such_file_or_directory ? std::error_code() : error;
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  return error_of(std::rename(from.c_str(), to.c_str()));
}

std::error_code flush_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return {};
  const std::error_code error = error_of(fsync(descriptor));
  close(descriptor);
  // Some file systems have no such thing as syncing a folder.
  return error == std::errc::invalid_argument ? std::error_code() : error;
}

std::error_code create_private_folder(const std::filesystem::path& folder) {
  return error_of(mkdir(folder.c_str(), S_IRWXU));
}

std::error_code give_to_folder_owner(const std::filesystem::path& folder,
                                     const std::filesystem::path& file) {
  struct stat status{};
  if (geteuid() != 0 || stat(folder.c_str(), &status) != 0) return {};
  return error_of(lchown(file.c_str(), status.st_uid, status.st_gid));
}

}  // namespace redoubt
