#include "server/library/library.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/board/board_file.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "proto/board.pb.h"
#include "server/library/board_ruleset.hpp"
#include "server/library/game_checks.hpp"
#include "server/match/replay.hpp"
#include "server/store/store_reader.hpp"

namespace redoubt {
namespace {

/// The default board, then the others by name.
std::vector<std::filesystem::path> board_files(const std::filesystem::path& folder,
                                               std::string_view first) {
  std::vector<std::filesystem::path> files;
  if (!std::filesystem::exists(folder)) return files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".toml") files.push_back(entry.path());
  }
  std::ranges::sort(files, {},
                    [&](const auto& file) { return std::pair(file.stem() != first, file); });
  return files;
}

Refusal not_offered(std::string code, std::string_view what, std::string_view asked,
                    std::vector<std::string> known) {
  known.erase(std::unique(known.begin(), known.end()), known.end());
  return {std::move(code), fmt::format("There is no {} '{}'. Choose from: {}.", what,
                                       printable(asked.substr(0, 40)), fmt::join(known, ", "))};
}

}  // namespace

Library::Library(std::vector<GameEntry> games) : games_(std::move(games)) { check_entries(games_); }

void Library::load_shipped(const std::filesystem::path& data) {
  for (const GameEntry& game : games_) {
    const auto folder = data / data_folder_of(game);
    check_data_folder(game, folder);
    const PictureList& pictures = pictures_[game.key] = picture_files_.read(folder / "art");
    const std::string rules = read_file(folder / "rules.toml");
    if (game.generate != nullptr) {
      offer(std::string(game.default_board), generated_edition(game, rules, {}));
      offers_.back().is_generated = true;
    }
    for (const auto& file : board_files(folder / "boards", game.default_board)) {
      offers_.push_back(
          {file.stem().string(), board_ruleset(game, rules, load_board(file), file, pictures)});
      remember(offers_.back().usual, {});
    }
  }
  for (const Offer& offer : offers_) check_catalogue(*offer.usual);
}

void Library::offer(std::string board, const std::shared_ptr<const Edition>& edition) {
  offers_.push_back({std::move(board), shared(edition, {})});
}

void Library::replace_added(std::span<const Offer> added) {
  std::erase_if(offers_, std::mem_fn(&Offer::is_added));
  for (const Offer& offer : added) {
    remember(offer.usual, {});
    offers_.push_back({offer.board, offer.usual, true});
  }
  std::ranges::stable_sort(offers_, {}, [&](const Offer& offer) {
    return std::ranges::find(games_, offer.usual->entry.key, &GameEntry::key);
  });
}

OrRefusal<const Library::Offer*> Library::find(const std::string& game,
                                               const std::string& board) const {
  std::vector<std::string> games;
  std::vector<std::string> boards;
  for (const Offer& each : offers_) {
    games.push_back(each.usual->edition->game);
    if (games.back() != name_key(game)) continue;
    boards.push_back(each.board);
    if (board.empty() || name_key(each.board) == name_key(board)) return &each;
  }
  return tl::unexpected(boards.empty()
                            ? not_offered(refusal_code::kUnknownGame, "game", game, games)
                            : not_offered(refusal_code::kUnknownBoard, "board", board, boards));
}

OrRefusal<std::shared_ptr<const Ruleset>> Library::for_new_match(const std::string& game,
                                                                 const std::string& board,
                                                                 const Settings& settings) {
  const auto offer = find(game, board);
  if (!offer) return tl::unexpected(offer.error());
  const Ruleset& usual = *(*offer)->usual;
  try {
    if (!(*offer)->is_generated) return shared(usual.edition, settings);
    const auto fresh = generated_edition(usual.entry, usual.edition->data, settings);
    const auto twin = edition_in_use(fresh->hash);
    return shared(twin ? twin : fresh, settings);
  } catch (const InputError& error) {
    return tl::unexpected(Refusal{refusal_code::kBadSetting, error.what()});
  }
}

std::shared_ptr<const Edition> Library::edition_in_use(const Digest& hash) const {
  for (auto each = rulesets_.lower_bound({hash, {}});
       each != rulesets_.end() && each->first.first == hash; ++each) {
    if (const auto ruleset = each->second.lock()) return ruleset->edition;
  }
  return nullptr;
}

std::shared_ptr<const Ruleset> Library::for_stored_match(const Header& header,
                                                         StoreReader& reader) {
  const auto edition = edition_in_use(header.edition);
  auto ruleset = shared(edition ? edition : reader.edition(header.edition), header.settings);
  if (ruleset->seats() != header.seats.size()) throw DamagedSave("The match has lost a seat.");
  return ruleset;
}

std::shared_ptr<const pb::Board> Library::board_with_hash(const std::string& hash) const {
  for (const auto& [key, weak] : rulesets_) {
    const auto ruleset = weak.lock();
    if (ruleset && ruleset->edition->board_hash == hash) return ruleset->edition->board;
  }
  return nullptr;
}

const GameEntry& Library::game_named(const std::string& key) const {
  const auto found = std::ranges::find(games_, key, &GameEntry::key);
  if (found == games_.end()) {
    throw NewerSave(fmt::format("This Redoubt has no game '{}'. Upgrade it.", printable(key)));
  }
  return *found;
}

std::shared_ptr<const Ruleset> Library::shared(const std::shared_ptr<const Edition>& edition,
                                               const Settings& settings) {
  if (const auto found = rulesets_.find({edition->hash, settings}); found != rulesets_.end()) {
    if (auto ruleset = found->second.lock()) return ruleset;
  }
  const GameEntry& game = game_named(edition->game);
  auto ruleset = with_pictures({game, edition, settings}, pictures_[game.key]);
  remember(ruleset, settings);
  return ruleset;
}

void Library::remember(const std::shared_ptr<const Ruleset>& ruleset, const Settings& chosen) {
  std::erase_if(rulesets_, [](const auto& each) { return each.second.expired(); });
  rulesets_.try_emplace({ruleset->edition->hash, chosen}, ruleset);
  rulesets_.try_emplace({ruleset->edition->hash, ruleset->settings()}, ruleset);
}

}  // namespace redoubt
