#include "common/system/staged_file.hpp"

#include <fmt/core.h>

#include "common/base/digest.hpp"

namespace redoubt {

InputError unwritable(const std::filesystem::path& path, const std::error_code& cause) {
  return InputError{fmt::format("Cannot write {}: {}.", path.string(), cause.message())};
}

void sync_folder(const std::filesystem::path& folder) {
  if (const auto error = flush_folder(folder.empty() ? "." : folder))
    throw unwritable(folder, error);
}

StagedFile::StagedFile(std::filesystem::path target)
    : target_(std::move(target)),
      draft_(std::filesystem::path(target_) += "." + to_hex(random_digest()).substr(0, 6)),
      file_(draft_, SystemFile::kNewAndPrivate) {
  if (file_.failure()) throw unwritable(target_, file_.failure());
}

StagedFile::~StagedFile() {
  std::error_code ignored;
  if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
}

void StagedFile::append(std::string_view bytes) {
  if (const auto error = file_.write(size_, bytes)) throw unwritable(target_, error);
  size_ += bytes.size();
}

void StagedFile::put_in_place() {
  if (const auto error = file_.sync()) throw unwritable(target_, error);
  if (const auto error = rename_over(draft_, target_)) throw unwritable(target_, error);
  draft_.clear();
  sync_folder(target_.parent_path());
}

}  // namespace redoubt
