#include "server/store/disk_reserve.hpp"

#include <algorithm>

#include "common/system/system_file.hpp"

namespace redoubt {

DiskReserve::DiskReserve(const std::filesystem::path& folder)
    : file_(std::filesystem::absolute(folder) / "redoubt.reserve"),
      full_size_(std::max(size(), std::min(std::uintmax_t{16} << 20, free_space() / 8))) {
  refill();
}

std::uintmax_t DiskReserve::size() const { return facts_of(file_).size; }

std::uintmax_t DiskReserve::free_space() const {
  std::error_code unknown;
  const std::uintmax_t bytes = std::filesystem::space(file_.parent_path(), unknown).available;
  return unknown ? 0 : bytes;
}

bool DiskReserve::release() {
  if (size() == 0) return false;
  std::error_code error;
  std::filesystem::resize_file(file_, 0, error);
  return !error;
}

void DiskReserve::refill() {
  const std::uintmax_t wanted = std::min(full_size_, size() + free_space());
  if (wanted <= size()) return;
  // Without a reserve the server still works, so a failure here is passed over.
  const SystemFile file(file_, SystemFile::kPublic);
  if (!file.failure()) file.allocate(wanted);
}

}  // namespace redoubt
