#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

TEST(InvasionSupply, WhatIsCutOffDiesAndRevertsAtTheEndOfTheInvadersOwnTurn) {
  Scene scene("W-A-B-C");
  scene.put(kWest, "B", {kHovertank});
  scene.put(kWest, "C");
  scene.open(kSouth, Phase::kMove);
  scene.pass_until(kWest, Phase::kMove);
  EXPECT_EQ(scene.owner("B"), kWest);
  scene.play({});
  EXPECT_EQ(scene.owner("B"), kDefender);
  EXPECT_EQ(scene.owner("C"), kDefender);
  EXPECT_THAT(scene.fallen(kWest), ElementsAre(kHovertank));
  EXPECT_THAT(scene.told(kSpectator), Contains("Defender regains B, where West is cut off."));
}

TEST(InvasionSupply, ACutCanBeAnswered) {
  Scene scene("W-A-B");
  scene.play({scene.move(scene.put(kWest, "B", {kInfantry}), {"A"})});
  EXPECT_EQ(scene.owner("B"), kWest);
}

TEST(InvasionSupply, DoesNotRunThroughAnAlly) {
  Scene scene("W-A-B S-A");
  scene.put(kSouth, "A");
  scene.put(kWest, "B", {kInfantry});
  scene.play({});
  EXPECT_EQ(scene.owner("B"), kDefender);
}

TEST(InvasionSupply, APreviewWarnsOfUnitsCutOffIfEveryAttackFailed) {
  Scene scene("W-A-B");
  const auto units = scene.put(kWest, "B", {kInfantry, kInfantry});
  EXPECT_THAT(scene.notes({scene.move({units[0]}, {"A"})}), IsEmpty());
  scene.put(kDefender, "A", {kInfantry});
  EXPECT_EQ(
      scene.notes({scene.move({units[0]}, {"A"})}).back(),
      (Note{true, scene.at("B"),
            "B would be cut off from supply if every attack failed, and lost with 2 units."}));
}

constexpr const char* kThreeCities = "W-A:city-B:oil-C-D:city S-F:city";

TEST(InvasionVictory, GoesToInvadersWhoTogetherHoldEnoughCitiesWhenTheDefendersTurnEnds) {
  Scene scene(kThreeCities, "", {{"cities_to_win", 2}});
  scene.put(kWest, "A");
  scene.put(kWest, "B");
  scene.put(kSouth, "F");
  scene.state.lasers_destroyed[index_of(kSouth)] = 1;
  scene.put(kDefender, "D", {kInfantry});
  scene.pass_until(kDefender, Phase::kMove);
  EXPECT_FALSE(scene.game.progress(scene.state).result);
  scene.play({});
  EXPECT_EQ(scene.game.progress(scene.state).result,
            (Result{"invaders",
                    {kWest, kSouth, kEast},
                    "The invaders win, holding 2 of 3 cities. Points: South 15, West 13, East 0.",
                    {0, 13, 15, 0}}));
}

TEST(InvasionVictory, CountsOnlySuppliedCities) {
  Scene scene(kThreeCities, "", {{"cities_to_win", 2}});
  scene.put(kWest, "A");
  scene.put(kWest, "D");
  scene.open(kDefender, Phase::kMove);
  EXPECT_EQ(scene.view(kSpectator).counters.at(1), (Counter{2, "Invaders' cities", 1, 2}));
  scene.play({});
  EXPECT_EQ(scene.state.round, 3);
}

TEST(InvasionVictory, GoesToTheDefenderAfterTheLastRound) {
  Scene scene(kThreeCities);
  scene.state.round = 10;
  scene.open(kDefender, Phase::kMove);
  scene.play({});
  EXPECT_EQ(scene.game.progress(scene.state).result.value().winner, "defender");
  EXPECT_EQ(scene.state.round, 10);
}

void wipe_out(Scene& scene, Seat side) {
  const SideData& data = scene.game.data().sides[side];
  for (Piece& piece : army_of(scene.game.data(), scene.state, side)) {
    if (piece.place == data.staging) piece.place = data.fallen;
  }
}

TEST(InvasionVictory, GoesToTheDefenderOnceNoInvaderHasAUnitOrAPool) {
  Scene scene("W-A");
  scene.put(kDefender, "A", {kInfantry});
  const auto last = scene.put(kWest, "W", {kInfantry});
  for (const Seat side : {kWest, kSouth, kEast}) wipe_out(scene, side);
  scene.play({scene.move(last, {"A"})}, {6});
  EXPECT_EQ(scene.game.progress(scene.state).result.value().text,
            "Defender wins: no invader is left.");
}

TEST(InvasionTurns, NeverWaitForADefeatedInvader) {
  for (const Seat defeated : {kWest, kSouth, kEast}) {
    Scene scene("W-A");
    wipe_out(scene, defeated);
    scene.open(kDefender, Phase::kMove);
    while (scene.state.round < 4) {
      ASSERT_NO_FATAL_FAILURE(scene.play(scene.game.default_orders(scene.known())));
      EXPECT_NE(scene.state.turn, defeated);
    }
  }
}

TEST(InvasionSupply, APlaceThatIsCutOffIsMarkedForEveryone) {
  Scene scene("W-A-B:city W-C");
  scene.put(kWest, "B");
  scene.put(kWest, "C");
  const View view = scene.view(kSpectator);
  EXPECT_NE(find_entry(view.places, scene.at("B"))->traits.find("alert"), nullptr);
  EXPECT_EQ(find_entry(view.places, scene.at("C"))->traits.find("alert"), nullptr);
}

TEST(InvasionVictory, IsAnnouncedOnceItIsNear) {
  Scene scene("W-A:city-B:city-C:city", "cities_to_win = 2");
  const auto warning = [&](Seat viewer) {
    const View view = scene.view(viewer);
    return view.panels.empty() ? "" : view.panels.back().rows.at(0).text;
  };
  scene.put(kWest, "A");
  EXPECT_EQ(warning(kDefender), "");
  scene.state.round = 10;
  EXPECT_EQ(warning(kWest), "This is the last round, and the invaders are a city short.");
  scene.put(kWest, "B");
  EXPECT_EQ(warning(kDefender), "The invaders win this round unless you retake or cut off a city.");
  scene.put(kWest, "C");
  EXPECT_EQ(warning(kWest),
            "The invaders win this round unless Defender retakes or cuts off 2 cities.");
}

}  // namespace
}  // namespace redoubt::invasion
