#include "server/library/game_checks.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

template <class... Argument>
void require_of(const GameEntry& game, bool holds, fmt::format_string<Argument...> cause,
                Argument&&... arguments) {
  if (holds) return;
  throw InputError(fmt::format("The game '{}' cannot be offered: {}", printable(game.key),
                               fmt::format(cause, std::forward<Argument>(arguments)...)));
}

bool is_lower_case_word(std::string_view text) {
  return !text.empty() &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

template <class List>
void check_keys(const GameEntry& game, std::string_view name, const List& list) {
  std::set<std::string_view> keys;
  for (const auto& entry : list) {
    require_of(game, !entry.key().empty(), "one of its catalogue's {} has no key.", name);
    require_of(game, keys.insert(entry.key()).second,
               "two of its catalogue's {} have the key '{}'.", name, entry.key());
  }
}

void check_trays(const Ruleset& ruleset) {
  auto place = static_cast<std::uint32_t>(ruleset.edition->board->places_size());
  for (const pb::Tray& tray : ruleset.catalogue().trays()) {
    require_of(ruleset.entry, tray.place() == place,
               "trays are numbered in order after the board's places, so '{}' must be {}, not {}.",
               tray.name(), place, tray.place());
    require_of(ruleset.entry, tray.seat() < ruleset.seats(),
               "the tray '{}' is for seat {}, which has no side.", tray.name(), tray.seat());
    ++place;
  }
}

/// That each cell of the column is from `least` to below `count`.
void check_column(const GameEntry& game, const Save& save, std::string_view name,
                  std::size_t column, std::string_view meaning, int least, int count) {
  const Table& table = save.table(name);
  for (std::size_t row = 0; row < table.rows(); ++row) {
    require_of(game, column < table.width, "each row of the table '{}' needs its {} in column {}.",
               name, meaning, column);
    const std::int64_t cell = table.cells[row * table.width + column];
    require_of(game, cell >= least && cell < count,
               "row {} of the table '{}' has {} for its {}, which must be from {} to {}.", row,
               name, cell, meaning, least, count - 1);
  }
}

}  // namespace

void check_entries(std::span<const GameEntry> games) {
  std::set<std::string_view> keys;
  for (const GameEntry& game : games) {
    require_of(game, is_lower_case_word(game.key),
               "a key is made of lower-case letters, digits, '_' and '-'.");
    require_of(game, keys.insert(game.key).second, "another game has the same key.");
    require_of(game, game.build != nullptr, "its entry has no `build` function.");
    require_of(game, game.rules_version > 0 && game.state_version > 0, "versions start at 1.");
  }
}

void check_data_folder(const GameEntry& game, const std::filesystem::path& folder) {
  require_of(game, is_directory(folder), "its data folder {} does not exist.", folder.string());
  // A board finds its game's board-needs.toml by this name.
  require_of(game, folder.filename() == game.key, "its data folder {} must be named after its key.",
             folder.string());
  require_of(game, exists(folder / "rules.toml"), "there is no rules.toml in {}.", folder.string());
  require_of(game, !game.default_board.empty(), "its entry has no `default_board`.");
  const auto board = folder / "boards" / fmt::format("{}.toml", game.default_board);
  require_of(game, game.generate != nullptr || exists(board),
             "its default board {} does not exist.", board.string());
}

void check_catalogue(const Ruleset& ruleset) {
  const GameEntry& game = ruleset.entry;
  const pb::Catalogue& catalogue = ruleset.catalogue();
  require_of(game, catalogue.game() == game.key, "its catalogue's `game` is '{}', not its key.",
             catalogue.game());
  require_of(game, !catalogue.name().empty(), "its catalogue has no `name`.");
  require_of(game, ruleset.seats() >= 1 && ruleset.seats() <= kMaxSeats,
             "its catalogue has {} sides, and needs 1 to {}.", ruleset.seats(), kMaxSeats);
  require_of(game, std::ranges::count(catalogue.levels(), "medium") == 1,
             "its catalogue's `levels` must list 'medium' once.");
  require_of(game, !catalogue.decisions().empty(), "its catalogue has no decisions.");
  check_keys(game, "sides", catalogue.sides());
  check_keys(game, "kinds", catalogue.kinds());
  check_keys(game, "commands", catalogue.commands());
  check_keys(game, "outcomes", catalogue.outcomes());
  check_keys(game, "decisions", catalogue.decisions());
  check_keys(game, "events", catalogue.events());
  check_keys(game, "purposes", catalogue.purposes());
  check_keys(game, "settings", catalogue.settings());
  check_trays(ruleset);
  for (const pb::DecisionKind& decision : catalogue.decisions()) {
    require_of(game,
               !decision.has_pause() || std::cmp_less(decision.pause(), catalogue.commands_size()),
               "the `pause` of the decision '{}' is none of its commands.", decision.key());
    require_of(
        game,
        !decision.has_returned() || std::cmp_less(decision.returned(), catalogue.outcomes_size()),
        "the `returned` of the decision '{}' is none of its outcomes.", decision.key());
  }
}

void check_tables(const Ruleset& ruleset, const Save& save) {
  const GameEntry& game = ruleset.entry;
  const pb::Catalogue& catalogue = ruleset.catalogue();
  const int places = ruleset.edition->board->places_size();
  for (const auto& [name, table] : save.tables) {
    require_of(game, is_lower_case_word(name) && !name.starts_with("match_"),
               "the name of the table '{}' must be a lower-case word, and not start with 'match_'.",
               name);
  }
  require_of(game, std::cmp_equal(save.table("places").rows(), places),
             "the SQL views need a table 'places' with a row for each of the board's {} places, "
             "and `encode` wrote {}.",
             places, save.table("places").rows());
  check_column(game, save, "places", 0, "owner", -1, catalogue.sides_size());
  check_column(game, save, "pieces", 0, "kind", 0, catalogue.kinds_size());
  check_column(game, save, "pieces", 1, "owner", -1, catalogue.sides_size());
  check_column(game, save, "pieces", 2, "place", -1, places + catalogue.trays_size());
}

void check_setup(const Ruleset& ruleset) {
  const GameEntry& game = ruleset.entry;
  Dice dice(Digest{});
  const auto start = ruleset.rules->setup(dice).state;
  const auto broken = start->broken_invariant();
  require_of(game, !broken, "its first State breaks an invariant: {}", broken.value_or(""));
  const Progress progress = start->progress();
  require_of(game, progress.result || !progress.pending.empty(),
             "its first State has neither an open decision nor a result.");
  const Save save = start->encode();
  check_tables(ruleset, save);
  require_of(game, save.table("pieces").rows() > 0 || start->present(kReferee).pieces.empty(),
             "the SQL views need a table 'pieces', which `encode` did not write.");
}

}  // namespace redoubt
