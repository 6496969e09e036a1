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
      in_use_->remember(offers_.back().usual, {});
    }
  }
  for (const Offer& offer : offers_) check_catalogue(*offer.usual);
}

void Library::offer(std::string board, const std::shared_ptr<const Edition>& edition) {
  offers_.push_back({std::move(board), shared(edition, {})});
}

void Library::limit(OfferLimits limits) {
  const auto require_game = [&](const char* setting, const std::string& game) {
    if (const auto found = find(game, ""); !found)
      throw InputError(fmt::format("{}: {}", setting, found.error().reason));
  };
  for (const std::string& game : limits.games) require_game("games", game);
  for (const auto& [game, largest] : limits.largest) {
    require_game("max-settings", game);
    limits.check((*find(game, ""))->usual->catalogue());
  }
  limits_ = std::move(limits);
  std::erase_if(offers_,
                [&](const Offer& offer) { return !limits_.offers(offer.usual->entry.key); });
}

void Library::replace_added(std::span<const Offer> added) {
  std::erase_if(offers_, std::mem_fn(&Offer::is_added));
  for (const Offer& offer : added) {
    in_use_->remember(offer.usual, {});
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
                                                                 const Settings& settings) const {
  return find(game, board).and_then([&](const Offer* offer) {
    return for_new_match(*offer, settings);
  });
}

OrRefusal<std::shared_ptr<const Ruleset>> Library::for_new_match(const Offer& offer,
                                                                 const Settings& settings) const {
  const Ruleset& usual = *offer.usual;
  try {
    if (!offer.is_generated) return shared(usual.edition, settings);
    const auto fresh = generated_edition(usual.entry, usual.edition->data, settings);
    const auto twin = in_use_->edition(fresh->hash);
    return shared(twin ? twin : fresh, settings);
  } catch (const InputError& error) {
    return tl::unexpected(Refusal{refusal_code::kBadSetting, error.what()});
  }
}

std::shared_ptr<const Ruleset> Library::for_stored_match(const Header& header,
                                                         StoreReader& reader) const {
  const auto edition = in_use_->edition(header.edition);
  auto ruleset = shared(edition ? edition : reader.edition(header.edition), header.settings);
  if (ruleset->seats() != header.seats.size()) throw DamagedSave("The match has lost a seat.");
  return ruleset;
}

const GameEntry& Library::game_named(const std::string& key) const {
  const auto found = std::ranges::find(games_, key, &GameEntry::key);
  if (found == games_.end()) {
    throw NewerSave(fmt::format("This Redoubt has no game '{}'. Upgrade it.", printable(key)));
  }
  return *found;
}

std::shared_ptr<const Ruleset> Library::shared(const std::shared_ptr<const Edition>& edition,
                                               const Settings& settings) const {
  if (auto ruleset = in_use_->ruleset(edition->hash, settings)) return ruleset;
  const GameEntry& game = game_named(edition->game);
  const auto pictures = pictures_.find(game.key);
  auto ruleset = with_pictures({game, edition, settings},
                               pictures != pictures_.end() ? pictures->second : PictureList());
  in_use_->remember(ruleset, settings);
  return ruleset;
}

}  // namespace redoubt
