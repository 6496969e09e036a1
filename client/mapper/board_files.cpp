#include "client/mapper/board_files.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/system/process.hpp"
#include "common/system/staged_file.hpp"

namespace redoubt {

namespace fs = std::filesystem;

fs::path board_path(fs::path board, std::string_view ending) {
  if (!board.has_filename()) {
    throw InputError(fmt::format("'{}' does not name a board. Give one such as '{}'.",
                                 board.string(), (board / "isles").string()));
  }
  const std::string given = name_key(board.extension().string());
  // A server takes a sheet whose ending is in capitals, so that name must stand.
  if (given == ".toml" && given == ending) return board;
  if (given == ".toml" || given == ".svg") board.replace_extension();
  return board += ending;
}

void replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw InputError(fmt::format("Cannot write {}: it is not an ordinary file.", path.string()));
  }
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  StagedFile file(fs::exists(old) ? fs::canonical(path) : path);
  file.append(bytes);
  // A staged file is private, but a server that runs as another user must read a board.

  fs::permissions(file.draft(), fs::exists(old) ? old.permissions() : usual_file_permissions(),
                  error);
  file.put_in_place();
}

fs::path spare_path(const fs::path& file) {
  std::error_code absent;
  for (int copy = 1;; ++copy) {
    fs::path spare = fmt::format("{}.~{}~", file.string(), copy);
    if (!fs::exists(spare, absent)) return spare;
  }
}

fs::path set_aside(const fs::path& file) {
  fs::path kept = spare_path(file);
  std::error_code error;
  if (!fs::copy_file(file, kept, error)) throw unwritable(kept, error);
  return kept;
}

void write_generated_sheet(const fs::path& toml, std::string_view text, std::ostream& log) {
  if (fs::is_regular_file(toml) && read_file(toml) != text) {
    log << fmt::format("The earlier board is kept as {}.\n", set_aside(toml).string());
  }
  replace_file(toml, text);
}

}  // namespace redoubt
