#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

Commands place_spares(const Scene& scene, Kind kind, int count, const std::string& place,
                      int skip = 0) {
  Commands commands;
  for (int next = skip; next < skip + count; ++next) {
    commands.push_back(
        scene.order(Order::kPlace, scene.spare(scene.state.turn, kind, next), place));
  }
  return commands;
}

TEST(InvasionSetup, PutsTwoUnitsInEachCityAndTheSparesInTheReserve) {
  Scene scene("W-A:city-B-C:city");
  scene.state = opening_state(scene.game.data());
  const Commands in_a = place_spares(scene, kInfantry, 2, "A");
  EXPECT_EQ(scene.verdict(in_a), "2 unplaced: You must still place 2 units.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kInfantry, 3, "A")),
            "2 setup_limit: A would hold 3 units; each city starts with 2.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kInfantry, 1, "B")),
            "0 wrong_place: B is not one of your cities.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kPartisan, 1, "A")),
            "0 not_available: That Partisan is not in staging.");

  scene.play(in_a + place_spares(scene, kBomber, 2, "C"));
  EXPECT_THAT(scene.pieces_in("C"), ElementsAre(kBomber, kBomber));
  EXPECT_EQ(scene.fallen(kDefender).size(), 56);
}

TEST(InvasionTurns, GoWestSouthEastDefenderAndThenTheRoundEnds) {
  Scene scene("W-A:city");
  scene.state = opening_state(scene.game.data());
  Names headings;
  while (scene.state.round == 1) {
    ASSERT_NO_FATAL_FAILURE(scene.play(scene.game.default_orders(scene.known())));
    for (const std::string& line : scene.told(kSpectator)) headings.push_back(line);
  }
  EXPECT_THAT(headings, ElementsAre("Round 1: West", "Round 1: South", "Round 1: East",
                                    "Round 1: Defender", "Round 2: West"));
}

TEST(InvasionWaves, TheFirstIsFixed) {
  Scene scene("W1-W2-W3-W4-W5-A");
  scene.state.round = 1;
  scene.open(kWest, Phase::kReinforce);
  EXPECT_EQ(scene.verdict(place_spares(scene, kBomber, 3, "W1")),
            "2 wrong_kind: The first wave has only 2 of the kind Bomber.");
  scene.play(scene.game.default_orders(scene.known()));
  Force landed;
  for (const Piece& piece : scene.state.pieces) {
    if (scene.game.data().graph.has(piece.place)) ++landed[piece.kind];
  }
  EXPECT_THAT(landed.values, ElementsAre(8, 3, 4, 3, 2, 0, 0));
}

TEST(InvasionWaves, TheFirstSaysWhatIsLeftOfItAndTakesWhatItCanOfASelection) {
  Scene scene("W1-W2-W3-W4-W5-A");
  scene.state.round = 1;
  scene.open(kWest, Phase::kReinforce);
  const Option option =
      scene
          .options({}, {scene.spare(kWest, kBomber), scene.spare(kWest, kBomber, 1),
                        scene.spare(kWest, kBomber, 2)})
          .options.at(0);
  EXPECT_EQ(option.label, "Place (2 of 3)");
  EXPECT_EQ(scene.verdict(option.commands),
            "2 unplaced: You must still place 18 units. Left in the first wave: "
            "Infantry\u00a0×\u00a08, Transport\u00a0×\u00a03, Hovertank\u00a0×\u00a04, "
            "Helicopter\u00a0×\u00a03.");
}

TEST(InvasionWaves, LaterOnesAreEightOfAnyKindThatMayMoveAtOnce) {
  Scene scene("W1-W2-A");
  scene.open(kWest, Phase::kReinforce);
  const Commands five = place_spares(scene, kBomber, 5, "W1");
  EXPECT_EQ(scene.verdict(five), "5 unplaced: You must still place 3 units.");
  EXPECT_EQ(scene.verdict(five + place_spares(scene, kHovertank, 4, "W2")),
            "8 too_many: You have placed all that you may this turn.");
  EXPECT_EQ(scene.verdict(five + place_spares(scene, kHovertank, 1, "W1")),
            "5 stack_limit: W1 would hold 6 units; the limit is 5.");
  const PieceId tank = scene.spare(kWest, kHovertank);
  scene.play(five + place_spares(scene, kHovertank, 3, "W2"));
  EXPECT_EQ(scene.verdict({scene.move({tank}, {"A"})}), "valid");
}

TEST(InvasionWaves, LandOnlyInTheInvadersOwnZones) {
  Scene scene("W-A-S");
  scene.put(kWest, "A");
  scene.open(kWest, Phase::kReinforce);
  EXPECT_EQ(scene.verdict(place_spares(scene, kInfantry, 1, "A")),
            "0 wrong_place: A is not one of your zones.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kInfantry, 1, "S")),
            "0 wrong_place: S is not one of your zones.");
}

TEST(InvasionWaves, AreSmallerIfTheyDoNotFitOrThePoolRunsOut) {
  Scene crowded("W-A");
  crowded.put(kWest, "W", Kinds(3, kInfantry));
  crowded.open(kWest, Phase::kReinforce);
  EXPECT_EQ(crowded.verdict({}), "0 unplaced: You must still place 2 units.");

  Scene drained("W-A", "invader_army = { infantry = 2 }\nfirst_wave = { infantry = 1 }");
  drained.put(kWest, "W", {kInfantry});
  drained.open(kWest, Phase::kReinforce);
  EXPECT_EQ(drained.verdict({}), "0 unplaced: You must still place 1 unit.");
}

TEST(InvasionTurns, SkipADecisionWithNothingToDecide) {
  Scene scene("W-A S-A");
  scene.put(kSouth, "S", Kinds(5, kInfantry));
  scene.play({});
  EXPECT_THAT(scene.game.progress(scene.state).pending,
              ElementsAre(Pending{kSouth, index_of(Phase::kMove)}));
}

TEST(InvasionLasers, OneIsBuiltEachTurnInAnOwnCityThatHasNone) {
  Scene scene("W-A:city-B:city-C:city-D:city");
  scene.put(kWest, "A");
  scene.put(kDefender, "B", {kLaser});
  scene.put(kDefender, "C", Kinds(5, kInfantry));
  scene.open(kDefender, Phase::kReinforce);
  EXPECT_EQ(scene.verdict({}), "0 unplaced: You must still place 1 laser.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kLaser, 1, "A")),
            "0 wrong_place: A is not one of your cities.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kLaser, 1, "B")),
            "0 has_laser: B already has a laser.");
  EXPECT_EQ(scene.verdict(place_spares(scene, kInfantry, 1, "D")),
            "0 needs_card: That Infantry can be placed only by a card.");
  const Commands in_full_city = place_spares(scene, kLaser, 1, "C");
  EXPECT_EQ(scene.verdict(in_full_city), "valid");
  EXPECT_THAT(scene.verdict(in_full_city + place_spares(scene, kLaser, 1, "D", 1)),
              HasSubstr("1 too_many"));
}

}  // namespace
}  // namespace redoubt::invasion
