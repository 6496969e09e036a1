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

}  // namespace redoubt
