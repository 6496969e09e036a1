// What a game is built from: its data, a board, and the settings of one match.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/toml_table.hpp"
#include "server/rules/rules.hpp"

namespace redoubt {

using Settings = std::map<std::string, std::int64_t>;

struct SettingSpec {
  std::string key;
  std::string name;
  std::string about;
  std::int64_t least = 0;
  std::int64_t most = 1;
  std::int64_t usual = 0;
  std::vector<std::string> choices;  ///< If there are any, they name the values from `least` up.
  bool is_seed = false;
  bool is_advanced = false;  ///< New game folds it away.
  bool is_unused = false;    ///< The other settings leave it with no effect, so it is not shown.
};

/// Every fault in the data or the settings throws InputError.
class GameSource {
 public:
  /// `data` is the text of the game's rules.toml, and `source` names it in messages.
  /// `board_rules` stands in for the board's own copy of them.
  GameSource(std::string_view data, const std::string& source, const pb::Board& board,
             Settings settings, std::optional<TomlTable> board_rules = std::nullopt);

  /// Valid only while the game is being built.
  const pb::Board& board() const { return board_; }

  /// The table to read a top-level key from: the board's own rules if they have it, else the data.
  const TomlTable& holder_of(std::string_view key) const;

  bool is_from_board(std::string_view key) const { return board_rules_.has(key); }

  /// Refuses other top-level keys, in the data and in the board's rules.
  void allow_only(std::initializer_list<std::string> known) const;

  /// Lists a setting in the catalogue and returns the value chosen for it.
  std::int64_t offer(const SettingSpec& spec, pb::Catalogue& catalogue) const;

  /// Refuses a chosen setting that the game did not offer.
  void require_offered(const pb::Catalogue& catalogue) const;

 private:
  const pb::Board& board_;
  TomlTable data_;
  TomlTable board_rules_;
  Settings settings_;
};

/// How the server finds a game. The texts that it views must last as long as the program.
struct GameEntry {
  std::string_view key;
  std::string_view default_board;
  /// Raise it when the same input can give another result, so that `verify` re-runs only new steps.
  std::uint32_t rules_version = 1;
  /// Raise it when `encode` changes. `decode` must go on reading every released version.
  std::uint32_t state_version = 1;
  std::shared_ptr<const Rules> (*build)(const GameSource& source) = nullptr;
  /// If set, the default board is made from the settings, and the source's own board is empty.
  pb::Board (*generate)(const GameSource& source) = nullptr;
  /// Holds rules.toml, board-needs.toml, boards/ and art/, and has the key for its own name. It is
  /// absolute, or relative to the program's share/redoubt. Empty stands for games/KEY.
  std::string_view data_folder = {};
  /// If set, it adds what the game needs to each board from a file. Matches and clients get the
  /// result.
  void (*complete)(pb::Board& board) = nullptr;
};

/// The entry's `data_folder`, or the default.
std::string data_folder_of(const GameEntry& game);

/// How messages name the game's data.
std::string data_file_of(const GameEntry& game);

}  // namespace redoubt
