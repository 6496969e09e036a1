#include "server/games/starfall/screens/guide.hpp"

#include <gmock/gmock.h>

#include "common/board/board_file.hpp"
#include "tests/server/games/obedient_list.hpp"
#include "tests/server/games/starfall/bot_match.hpp"

namespace redoubt::starfall {
namespace {

TEST(GuidedGalaxy, TeachesEachStepAndIsWonByDoingWhatItSays) {
  const auto folder = shipped_data() / "games/starfall";
  const pb::Board board = load_board(folder / "boards/tutorial.toml");
  const Starfall game(GameSource(read_file(folder / "rules.toml"), "rules.toml", board, {}));
  std::set<std::string> titles;
  int wins = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Dice dice(sha256(std::to_string(seed)));
    Random random(seed);
    State state = game.setup(dice).state;
    while (state.ending == Ending::kNone) {
      const Commands own = obedient_list(game, game.knowledge(state, Seat{0}), titles);
      EXPECT_FALSE(game.validate(game.knowledge(state, Seat{0}), own)) << seed;
      const std::array lists{
          Submission{Seat{0}, own},
          Submission{Seat{1}, game.advise(game.knowledge(state, Seat{1}), {}, "simple", random)}};
      state = game.resolve(state, lists, dice).state;
    }
    wins += game.progress(state).result.value().winners == std::vector{Seat{0}} ? 1 : 0;
  }
  EXPECT_GE(wins, 9);
  EXPECT_THAT(titles, testing::IsSupersetOf({"Explore", "Settle", "Build", "Spend", "Rally", "Arm",
                                             "Change over", "Troops", "Invade"}));
}

}  // namespace
}  // namespace redoubt::starfall
