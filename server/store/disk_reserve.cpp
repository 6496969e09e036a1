#include "server/store/disk_reserve.hpp"

#include <algorithm>

#include <fcntl.h>
#include <unistd.h>

namespace redoubt {

DiskReserve::DiskReserve(const std::filesystem::path& folder)
    : file_(std::filesystem::absolute(folder) / "redoubt.reserve"),
      full_size_(std::max(size(), std::min(std::uintmax_t{16} << 20, free_space() / 8))) {
  refill();
}

std::uintmax_t DiskReserve::size() const {
  std::error_code missing;
  const std::uintmax_t bytes = std::filesystem::file_size(file_, missing);
  return missing ? 0 : bytes;
}

std::uintmax_t DiskReserve::free_space() const {
  std::error_code unknown;
  const std::uintmax_t bytes = std::filesystem::space(file_.parent_path(), unknown).available;
  return unknown ? 0 : bytes;
}

bool DiskReserve::release() { return size() > 0 && truncate(file_.c_str(), 0) == 0; }

void DiskReserve::refill() {
  const std::uintmax_t wanted = std::min(full_size_, size() + free_space());
  if (wanted <= size()) return;
  // Without a reserve the server still works, so a failure here is passed over.
  const int file = open(file_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
  if (file < 0) return;
  posix_fallocate(file, 0, static_cast<off_t>(wanted));
  close(file);
}

}  // namespace redoubt
