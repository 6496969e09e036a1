#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

/// Seven units from two zones have cleared A. The last two are bombers.
struct Cleared {
  Scene scene{"W1-A-W2"};
  std::vector<PieceId> units = scene.put(kWest, "W1", Kinds(5, kInfantry));

  explicit Cleared(std::uint32_t defensive_roll = 2) {
    for (const PieceId bomber : scene.put(kWest, "W2", {kBomber, kBomber})) units.push_back(bomber);
    scene.put(kDefender, "A", {kInfantry});
    scene.play(scene.move_all(units, {"A"}), {defensive_roll, 9});
  }

  Commands stay(const std::vector<std::size_t>& chosen) const {
    Commands commands;
    for (const std::size_t unit : chosen) {
      commands.push_back(scene.order(Order::kStay, units[unit], "A"));
    }
    return commands;
  }
};

TEST(InvasionRegroup, UpToFiveStayAndTheRestGoBack) {
  Cleared cleared;
  Scene& scene = cleared.scene;
  EXPECT_EQ(scene.verdict(cleared.stay({0, 1, 2, 3, 4, 5})),
            "5 stack_limit: A would hold 6 units; the limit is 5.");
  const Commands two = cleared.stay({0, 5});
  const View preview = scene.game.present(scene.game.plan(scene.known(), two)->projected);
  scene.play(two);
  EXPECT_EQ(scene.owner("A"), kWest);
  EXPECT_THAT(scene.pieces_in("A"), ElementsAre(kInfantry, kBomber));
  EXPECT_EQ(scene.pieces_in("W1"), Kinds(4, kInfantry));
  EXPECT_THAT(scene.pieces_in("W2"), ElementsAre(kBomber));
  EXPECT_EQ(preview.pieces, scene.view(kWest).pieces);
}

TEST(InvasionRegroup, TheTerritoryFallsOnlyIfAUnitStays) {
  Cleared cleared;
  cleared.scene.play({});
  EXPECT_EQ(cleared.scene.owner("A"), kDefender);
}

TEST(InvasionRegroup, TheSuggestionHoldsTheTerritory) {
  Cleared cleared;
  cleared.scene.play(cleared.scene.game.default_orders(cleared.scene.known()));
  EXPECT_EQ(cleared.scene.owner("A"), kWest);
}

TEST(InvasionRegroup, BombersStayOnlyWithAnotherKind) {
  const Cleared cleared;
  const Scene& scene = cleared.scene;
  EXPECT_EQ(scene.verdict(cleared.stay({5, 6})),
            "1 bombers_alone: Bombers may stay in A only with another kind of unit.");
  EXPECT_EQ(scene.verdict(cleared.stay({5, 0})), "valid");
  EXPECT_THAT(scene.targets(scene.options({}, {cleared.units[5]})), ElementsAre("Stay A?"));
  EXPECT_THAT(scene.targets(scene.options(cleared.stay({0}), {cleared.units[5]})),
              ElementsAre("Stay A"));
}

TEST(InvasionRegroup, AUnitThatWasDrivenOffCannotStay) {
  const Cleared cleared(1);
  EXPECT_EQ(cleared.scene.verdict(cleared.stay({0})),
            "0 driven_off: That Infantry was driven off and cannot stay.");
}

TEST(InvasionRegroup, IsSkippedForOneSurvivorOrOnlyBombers) {
  Scene scene("A-W-B");
  scene.put(kDefender, "A", {kInfantry});
  scene.put(kDefender, "B", {kInfantry});
  scene.play(scene.move_all(scene.put(kWest, "W", {kInfantry}), {"A"}) +
                 scene.move_all(scene.put(kWest, "W", {kBomber, kBomber}), {"B"}),
             {2, 5, 2, 5});
  EXPECT_EQ(scene.state.turn, kSouth);
  EXPECT_EQ(scene.owner("A"), kWest);
  EXPECT_EQ(scene.owner("B"), kDefender);
  EXPECT_THAT(scene.pieces_in("W"), ElementsAre(kBomber, kBomber));
}

TEST(InvasionRegroup, AnAttackerWhoseHomeIsFullGoesToTheNearestRoomInTerritoryOrder) {
  Scene scene("W-B-F-G F-C F-D");
  scene.put(kDefender, "G", {kInfantry});
  const auto attacker = scene.put(kWest, "F", {kBomber});
  scene.put(kWest, "B");
  scene.put(kWest, "C");
  scene.play(scene.move_all(attacker, {"G"}) +
             scene.move_all(scene.put(kWest, "D", Kinds(5, kInfantry)), {"F"}));
  EXPECT_THAT(scene.pieces_in("B"), ElementsAre(kBomber));
}

TEST(InvasionRegroup, AnAttackerWithNoRoomAnywhereDies) {
  // Only a position that a test sets up can have more units than room for them.
  Scene scene("W-A");
  scene.put(kDefender, "A", {kInfantry});
  const auto attacker = scene.put(kWest, "W", {kHelicopter});
  scene.put(kWest, "W", Kinds(5, kInfantry));
  scene.play(scene.move_all(attacker, {"A"}));
  EXPECT_THAT(scene.fallen(kWest), ElementsAre(kHelicopter));
}

}  // namespace
}  // namespace redoubt::invasion
