#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

Scene garrisoned_line(Settings settings = {}) {
  Scene scene("W-A-B-C-D-F-S", "", std::move(settings));
  for (const char* place : {"B", "C", "D", "F"}) scene.put(kDefender, place, {kInfantry});
  scene.put(kWest, "A");
  return scene;
}

TEST(InvasionFog, ShowsAdjacentTerritoriesAndWhatAlliesSee) {
  const Scene scene = garrisoned_line();
  EXPECT_THAT(scene.shown_in(kWest, "B"), ElementsAre(kInfantry));
  EXPECT_THAT(scene.shown_in(kWest, "C"), IsEmpty());
  EXPECT_THAT(scene.shown_in(kWest, "F"), ElementsAre(kInfantry));
  EXPECT_EQ(*find_entry(scene.view(kWest).places, scene.at("C")),
            (PlaceView{scene.at("C"), kDefender, Sight::kUnseen}));
}

TEST(InvasionFog, AirUnitsSeeTwoSteps) {
  Scene scene = garrisoned_line();
  scene.put(kWest, "A", {kHelicopter});
  EXPECT_THAT(scene.shown_in(kWest, "C"), ElementsAre(kInfantry));
  EXPECT_THAT(scene.shown_in(kWest, "D"), IsEmpty());
}

TEST(InvasionFog, KeepsWhatWasLastSeenMarkedWithTheRound) {
  Scene scene = garrisoned_line();
  const auto scout = scene.put(kWest, "A", {kHelicopter});
  scene.play({});
  scene.open(kWest, Phase::kMove);
  scene.play({scene.move(scout, {"W"})});
  scene.state.round = 3;
  scene.put(kDefender, "C", {kBomber});
  const View view = scene.view(kWest);
  EXPECT_EQ(*find_entry(view.places, scene.at("C")),
            (PlaceView{scene.at("C"), kDefender, Sight::kRemembered, 2}));
  EXPECT_THAT(scene.shown_in(kWest, "C"), ElementsAre(kInfantry));
  const PieceId remembered = foreign_handle(scene.at("C"), kDefender, kInfantry, 0);
  EXPECT_EQ(find_entry(view.pieces, remembered)->seen_round, 2);
}

TEST(InvasionFog, RemembersWhatAFightLeft) {
  Scene scene = garrisoned_line();
  scene.put(kDefender, "D", {kHovertank});
  scene.play({scene.move(scene.put(kWest, "W", {kBomber}), {"A", "B", "C", "D"})}, {2, 2, 9});
  EXPECT_EQ(find_entry(scene.view(kWest).places, scene.at("D"))->sight, Sight::kRemembered);
  EXPECT_THAT(scene.shown_in(kWest, "D"), ElementsAre(kInfantry));
}

TEST(InvasionFog, TellsOthersOnlyThePartOfAMoveThatTheySaw) {
  Scene scene = garrisoned_line();
  scene.open(kDefender, Phase::kMove);
  const auto units = scene.put(kDefender, "D", {kHovertank, kTransport});
  scene.play({scene.move({units[0]}, {"C", "B"}), scene.move({units[1]}, {"C"})});
  EXPECT_THAT(scene.told(kWest),
              ElementsAre("Defender Hovertank is seen on the move in B.", "Round 3: West"));
  EXPECT_THAT(scene.last.events.at(1).event.places, ElementsAre(scene.at("B")));
  EXPECT_THAT(scene.told(kReferee),
              ElementsAre("Defender Hovertank moves from D to B.",
                          "Defender Transport moves from D to C.", "Round 3: West"));
}

TEST(InvasionFog, HidesOtherSidesTraysEvenWhenItIsOff) {
  const Scene scene = garrisoned_line({{"fog", 0}});
  EXPECT_THAT(scene.shown_in(kWest, "D"), ElementsAre(kInfantry));
  for (const PieceView& piece : scene.view(kWest).pieces) {
    EXPECT_TRUE(piece.owner == kWest || scene.game.data().graph.has(piece.place));
  }
}

TEST(InvasionFog, ShowsASpectatorOnlyOwnersUntilTheMatchEnds) {
  Scene scene = garrisoned_line();
  EXPECT_THAT(scene.view(kSpectator).pieces, IsEmpty());
  EXPECT_EQ(find_entry(scene.view(kSpectator).places, scene.at("A"))->owner, kWest);
  scene.state.phase = Phase::kOver;
  EXPECT_EQ(scene.view(kSpectator).pieces.size(), scene.state.pieces.size());
  EXPECT_EQ(scene.view(kWest).pieces.size(), scene.state.pieces.size());
}

}  // namespace
}  // namespace redoubt::invasion
