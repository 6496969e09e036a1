#include "client/platform/desktop/private_files.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/system/staged_file.hpp"

namespace redoubt {

void make_private_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  if (folder.empty() || std::filesystem::is_directory(folder, ignored)) return;
  make_private_folder(folder.parent_path());
  if (mkdir(folder.c_str(), S_IRWXU) != 0) {
    const int cause = errno == EEXIST ? ENOTDIR : errno;
    if (!std::filesystem::is_directory(folder, ignored)) throw unwritable(folder, cause);
  }
  sync_folder(folder.parent_path());
}

void write_private_file(const std::filesystem::path& file, std::string_view bytes) {
  make_private_folder(file.parent_path());
  StagedFile staged(file);
  staged.append(bytes);
  staged.put_in_place();
}

FileLock::FileLock(const std::filesystem::path& file) {
  make_private_folder(file.parent_path());
  descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor_ < 0) throw unwritable(file, errno);
}

FileLock::~FileLock() { close(descriptor_); }

void FileLock::take() const {
  while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) continue;
}

bool FileLock::try_take() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

}  // namespace redoubt
