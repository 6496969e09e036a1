#include "client/platform/desktop/private_files.hpp"

#include "common/system/staged_file.hpp"

namespace redoubt {

void make_private_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  if (!folder.has_relative_path() || std::filesystem::is_directory(folder, ignored)) return;
  make_private_folder(folder.parent_path());
  const std::error_code error = create_private_folder(folder);
  if (error && !std::filesystem::is_directory(folder, ignored)) {
    const bool is_taken = error == std::errc::file_exists;
    throw unwritable(folder, is_taken ? make_error_code(std::errc::not_a_directory) : error);
  }
  sync_folder(folder.parent_path());
}

void write_private_file(const std::filesystem::path& file, std::string_view bytes) {
  make_private_folder(file.parent_path());
  StagedFile staged(file);
  staged.append(bytes);
  staged.put_in_place();
}

std::unique_ptr<SystemFile> open_lock_file(const std::filesystem::path& file) {
  make_private_folder(file.parent_path());
  auto opened = std::make_unique<SystemFile>(file, SystemFile::kPrivate);
  if (opened->failure()) throw unwritable(file, opened->failure());
  return opened;
}

}  // namespace redoubt
