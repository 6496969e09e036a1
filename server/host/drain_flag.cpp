#include "server/host/drain_flag.hpp"

#include "common/system/staged_file.hpp"

namespace redoubt {

DrainFlag::DrainFlag(const std::filesystem::path& folder)
    : file_(std::filesystem::absolute(folder) / "drained"),
      is_set_(std::filesystem::exists(file_)) {}

void DrainFlag::set(bool is_drained) {
  if (is_drained) {
    // Empty, so that a server with a full disk can still be drained.
    StagedFile(file_).put_in_place();
  } else {
    std::error_code error;
    std::filesystem::remove(file_, error);
    if (error) throw unwritable(file_, error);
    sync_folder(file_.parent_path());
  }
  is_set_ = is_drained;
}

}  // namespace redoubt
