// Everything that is fixed for the life of a match: the game, its data, its board, its settings.
#pragma once

#include <memory>
#include <string>

#include "common/base/digest.hpp"
#include "server/rules/game_source.hpp"

namespace redoubt {

/// A game's data and a board, frozen. Matches store it by its hash, so editing data/ later cannot
/// change them.
struct Edition {
  /// Throws DamagedSave if `board_bytes` is not a Board.
  Edition(std::string game_key, std::string data_text, std::string encoded_board);

  std::string game;
  std::string data;
  std::string board_bytes;
  std::shared_ptr<const pb::Board> board;
  std::string board_hash;
  Digest hash;
};

struct Ruleset {
  /// Throws InputError for faults in the data or the settings.
  Ruleset(const GameEntry& game, std::shared_ptr<const Edition> frozen, const Settings& chosen);

  const pb::Catalogue& catalogue() const { return rules->catalogue(); }
  std::size_t seats() const;

  /// Every setting, whether chosen or left as usual.
  Settings settings() const;

  /// The bot level that `asked` names; "" names the usual one.
  OrRefusal<std::string> level(const std::string& asked) const;

  GameEntry entry;
  std::shared_ptr<const Edition> edition;
  std::shared_ptr<const Rules> rules;
  Lexicon lexicon;
};

}  // namespace redoubt
