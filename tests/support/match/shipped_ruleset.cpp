#include "tests/support/match/shipped_ruleset.hpp"

#include "common/system/installation.hpp"
#include "server/games/games.hpp"
#include "server/library/library.hpp"

namespace redoubt {

std::shared_ptr<const Ruleset> shipped_ruleset(const std::string& game, const Settings& settings,
                                               const std::string& board) {
  Library library(built_in_games());
  library.load_shipped(shipped_data());
  const auto ruleset = library.for_new_match(game, board, settings);
  if (!ruleset) throw std::logic_error(ruleset.error().reason);
  return *ruleset;
}

std::shared_ptr<const Ruleset> small_ruleset(const std::string& game) {
  if (game == "frontier")
    return shipped_ruleset(
        game, {{"factions", 3}, {"shape", 0}, {"columns", 20}, {"rows", 16}, {"rounds", 4}});
  if (game == "starfall")
    return shipped_ruleset(game, {{"empires", 3}, {"width", 70}, {"height", 70}, {"rounds", 4}});
  return shipped_ruleset(game, {{"rounds", 3}});
}

}  // namespace redoubt
