#include "server/games/games.hpp"

namespace redoubt {

std::vector<GameEntry> built_in_games() { return {}; }

}  // namespace redoubt
