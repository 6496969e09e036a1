#include "server/testing/game_suite.hpp"
#include "smugglers/game.hpp"
#include "tests/fog.hpp"

namespace redoubt::smugglers {

INSTANTIATE_TEST_SUITE_P(Smugglers, AnyGame, testing::Values(Subject{entry(), swap_hidden_cards}));

}  // namespace redoubt::smugglers
