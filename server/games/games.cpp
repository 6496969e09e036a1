#include "server/games/games.hpp"

#include "server/games/conquest/game.hpp"
#include "server/games/frontier/game.hpp"
#include "server/games/invasion/game.hpp"
#include "server/games/skirmish/game.hpp"
#include "server/games/starfall/game.hpp"

namespace redoubt {

std::vector<GameEntry> built_in_games() {
  return {invasion::entry(), conquest::entry(), frontier::entry(), starfall::entry(),
          skirmish::entry()};
}

}  // namespace redoubt
