#include "server/library/board_folder.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_file.hpp"
#include "common/system/system_file.hpp"
#include "server/library/board_ruleset.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

/// Changes whenever the file is written, replaced or made readable.
std::string stamp_of(const fs::path& file) {
  const FileFacts facts = facts_of(file);
  return facts.changed == 0 ? ""
                            : fmt::format("{} {} {}", facts.identity, facts.size, facts.changed);
}

[[noreturn]] void reject_board(const fs::path& file, std::string_view reason) {
  throw InputError(fmt::format("{}: {}", printable(file.string()), reason));
}

}  // namespace

/// Each board by its TOML file, or by its drawing while it has none.
std::vector<fs::path> BoardFolder::boards() const {
  std::set<fs::path> found;
  std::error_code error;
  for (fs::recursive_directory_iterator each(folder_, fs::directory_options::skip_permission_denied,
                                             error);
       !error && each != fs::end(each); each.increment(error)) {
    const fs::path& file = each->path();
    // Editors, macOS and version control leave files of their own under such names.
    if (file.filename().string().starts_with('.') || file.filename() == "__MACOSX") {
      each.disable_recursion_pending();
      continue;
    }
    const std::string type = name_key(file.extension().string());
    const bool is_alone = stamp_of(fs::path(file).replace_extension(".toml")).empty();
    if (type == ".toml" || (type == ".svg" && is_alone)) found.insert(file);
  }
  return {found.begin(), found.end()};
}

Library::Offer load_offer(const fs::path& file, std::span<const Library::Offer> shipped) {
  const std::string key = file.stem().string();
  if (!is_printable(key)) reject_board(file, "The file's name must be printable UTF-8.");
  if (name_key(file.extension().string()) == ".svg") {
    reject_board(file, fmt::format("There is no {}.toml beside this drawing. `redoubt-map import` "
                                   "makes one.",
                                   key));
  }
  const pb::Board board = load_board(file);
  if (board.game().empty()) reject_board(file, "Say which game the board is for: game = \"...\".");
  const Ruleset* usual = nullptr;
  for (const Library::Offer& offer : shipped) {
    if (offer.usual->edition->game == board.game()) usual = offer.usual.get();
  }
  if (usual == nullptr) reject_board(file, fmt::format("There is no game '{}'.", board.game()));
  return {key, board_ruleset(usual->entry, usual->edition->data, board, file,
                             usual->catalogue().pictures())};
}

std::vector<BoardFolder::Entry> BoardFolder::scan() {
  const auto key_of = [](const Library::Offer& offer) {
    return std::pair(offer.usual->edition->game, name_key(offer.board));
  };
  std::set<std::pair<std::string, std::string>> taken;
  for (const Library::Offer& offer : shipped_) taken.insert(key_of(offer));

  std::map<fs::path, Known> known;
  std::vector<Entry> entries;
  for (const fs::path& file : boards()) {
    Known& now = known[file] = std::move(known_[file]);
    std::string stamp = stamp_of(file) + "," + stamp_of(fs::path(file).replace_extension(".svg"));
    now.entry.is_new = stamp != now.stamp;
    if (now.entry.is_new) {
      now = {std::move(stamp), {file}};
      try {
        now.entry.offer = load_offer(file, shipped_);
      } catch (const std::exception& error) {
        now.entry.fault = is_utf8(error.what()) ? error.what() : printable(error.what());
      }
    }
    Entry& entry = entries.emplace_back(now.entry);
    if (entry.offer && !taken.insert(key_of(*entry.offer)).second) {
      entry.fault =
          fmt::format("{}: Another board is already called '{}'. Rename this one's files.",
                      printable(file.string()), entry.offer->board);
      entry.offer.reset();
    }
  }
  known_ = std::move(known);
  return entries;
}

}  // namespace redoubt
