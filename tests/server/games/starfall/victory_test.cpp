#include "server/games/starfall/victory.hpp"

#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using testing::ElementsAre;
using testing::EndsWith;

class Endings : public Scene {
 protected:
  Result result() const { return result_of(data, state, catalogue); }

  /// Gives Blue the small planets of so many stars. Half of all planets is 19.
  void spread(int stars, int population) {
    for (int number = 0; number < stars; ++number) found(kBlue, planet(number, 1), population);
  }
};

TEST_F(Endings, TheLastEmpireWinsAndNothingIsThenHidden) {
  blue().reserve = 100'000;
  put(kGold, 10, {{kScout, 1}});
  round({{invade_order(put(kBlue, 18, {{kTransport, 100}}), star(18))}});
  EXPECT_EQ(state.ending, Ending::kLastEmpire);
  EXPECT_THAT(result().winners, ElementsAre(kBlue));
  EXPECT_THAT(result().text, EndsWith("wins, as the last empire."));
  EXPECT_TRUE(gold().fleets.empty());
  EXPECT_EQ(known(kSpectator).stars.size(), 19U);
}

TEST_F(Endings, TwoThirdsOfAllPopulationWinsOnlyOnceHalfThePlanetsAreSettled) {
  spread(16, 40);
  round();
  EXPECT_EQ(state.ending, Ending::kNone);
  found(kGold, planet(17), 1);
  round();
  EXPECT_EQ(state.ending, Ending::kDominion);
  EXPECT_THAT(result().winners, ElementsAre(kBlue));
}

TEST_F(Endings, LessThanTwoThirdsIsNotEnough) {
  spread(17, 5);
  colony(planet(0, 1)).population = 19;
  round();
  EXPECT_THAT(state.census.populations, ElementsAre(199, 100));
  EXPECT_EQ(state.ending, Ending::kNone);
  ++colony(planet(0, 1)).population;
  round();
  EXPECT_EQ(state.ending, Ending::kDominion);
}

TEST_F(Endings, TheMostPopulousWinsAfterTheLastRound) {
  data.rounds = 3;
  colony(planet(0)).population = 99;
  rounds(2);
  EXPECT_EQ(state.ending, Ending::kNone);
  round();
  EXPECT_EQ(state.ending, Ending::kRoundLimit);
  EXPECT_THAT(result().winners, ElementsAre(kGold));
  EXPECT_THAT(result().scores, ElementsAre(99, 100));
}

TEST_F(Endings, EqualsDraw) {
  data.rounds = 1;
  round();
  EXPECT_EQ(result().winner, "draw");
  EXPECT_THAT(result().winners, ElementsAre(kBlue, kGold));
}

TEST_F(Endings, NobodyWinsIfTheLastTwoFallTogether) {
  state.loans = {{kBlue, kGold, 9000, 5}, {kGold, kBlue, 9000, 5}};
  round();
  EXPECT_EQ(result(), (Result{"draw", {}, "No empire is left.", {0, 0}}));
}

TEST_F(Endings, AnEmpireAlonePlaysOnUntilItHasSettledHalfThePlanets) {
  begin(1);
  spread(17, 5);
  round();
  EXPECT_EQ(state.ending, Ending::kNone);
  found(kBlue, planet(1), 5);
  round();
  EXPECT_EQ(state.ending, Ending::kDominion);
  EXPECT_THAT(result().winners, ElementsAre(kBlue));
}

}  // namespace
}  // namespace redoubt::starfall
