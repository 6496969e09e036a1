#include "common/system/staged_file.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace redoubt {

InputError unwritable(const std::filesystem::path& path, int cause) {
  return InputError{
      fmt::format("Cannot write {}: {}.", path.string(), std::generic_category().message(cause))};
}

void sync_folder(const std::filesystem::path& folder) {
  const int descriptor =
      open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  const int cause = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  // Some file systems have no such thing as syncing a folder.
  if (cause != 0 && cause != EINVAL) throw unwritable(folder, cause);
}

StagedFile::StagedFile(std::filesystem::path target) : target_(std::move(target)) {
  std::string name = target_.string() + ".XXXXXX";
  descriptor_ = mkostemp(name.data(), O_CLOEXEC);
  if (descriptor_ < 0) throw unwritable(target_, errno);
  draft_ = name;
}

StagedFile::~StagedFile() {
  close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void StagedFile::append(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw unwritable(target_, errno);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void StagedFile::put_in_place() {
  if (fsync(descriptor_) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) {
    throw unwritable(target_, errno);
  }
  draft_.clear();
  sync_folder(target_.parent_path());
}

}  // namespace redoubt
