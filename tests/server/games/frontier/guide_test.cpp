#include "server/games/frontier/screens/guide.hpp"

#include <gmock/gmock.h>

#include "common/board/board_file.hpp"
#include "common/system/installation.hpp"
#include "proto/catalogue.pb.h"
#include "server/games/frontier/game.hpp"
#include "tests/server/games/frontier/scene.hpp"
#include "tests/server/games/obedient_list.hpp"

namespace redoubt::frontier {
namespace {

TEST(GuidedGame, TeachesEachStepAndIsWonByDoingWhatItSays) {
  const pb::Board board = load_board(shipped_data() / "games/frontier/boards/tutorial.toml");
  const Frontier game(GameSource(shipped_rules(), "rules.toml", board, {}));
  EXPECT_TRUE(game.catalogue().teaches());
  std::set<std::string> titles;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Dice dice(sha256(std::to_string(seed)));
    Random random(seed);
    State state = game.setup(dice).state;
    while (!state.is_over) {
      const Knowledge known = game.knowledge(state, state.seat);
      const Submission list{state.seat, state.seat == kBlue
                                            ? obedient_list(game, known, titles)
                                            : game.advise(known, {}, "simple", random)};
      state = game.resolve(state, {&list, 1}, dice).state;
    }
    EXPECT_EQ(game.progress(state).result.value().text, "Blue wins by conquest.") << seed;
    EXPECT_LE(state.round, 25) << seed;
  }
  EXPECT_THAT(titles, testing::IsSupersetOf({"Explore", "Settle", "Found a centre", "Mine ore",
                                             "Farm", "Prospect", "Mine copper", "Train", "Upgrade",
                                             "Kits", "Pirates", "Attack"}));
}

}  // namespace
}  // namespace redoubt::frontier
