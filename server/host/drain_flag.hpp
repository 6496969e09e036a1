// Whether a server is drained. That is a file in its data folder, so it outlasts a restart and is
// no part of a backup.
#pragma once

#include <filesystem>

namespace redoubt {

class DrainFlag {
 public:
  explicit DrainFlag(const std::filesystem::path& folder);

  bool is_set() const { return is_set_; }

  /// Returns once it is on disk. Throws InputError.
  void set(bool is_drained);

 private:
  std::filesystem::path file_;
  bool is_set_;
};

}  // namespace redoubt
