// A file that holds some room on the disk, so that an admin can still act once the rest is full.
#pragma once

#include <cstdint>
#include <filesystem>

namespace redoubt {

class DiskReserve {
 public:
  /// It takes 16 MB, or an eighth of what is free if that is less.
  explicit DiskReserve(const std::filesystem::path& folder);

  /// Returns whether that made any room.
  bool release();
  /// Takes back as much of its size as there is room for.
  void refill();

 private:
  std::uintmax_t size() const;
  std::uintmax_t free_space() const;

  std::filesystem::path file_;
  std::uintmax_t full_size_;
};

}  // namespace redoubt
