#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

TEST(InvasionOptions, GiveOneForEachTargetAndMarkThoseOverTheLimit) {
  Scene scene("W-A-B-C W-D W-F-G");
  const auto tank = scene.put(kWest, "W", {kHovertank});
  scene.put(kWest, "D", Kinds(5, kInfantry));
  scene.put(kDefender, "F", {kInfantry});
  const Options options = scene.options({}, tank);
  EXPECT_THAT(scene.targets(options), ElementsAre("Move A", "Attack B", "Move D?", "Attack F"));
  EXPECT_EQ(options.options[1].odds, std::nullopt);
  EXPECT_EQ(options.options[3].odds, 31);
}

TEST(InvasionOptions, OfferEachWayThatTakesOtherTerritoryTheBestFirst) {
  Scene scene("W-A-D W-B-D W-C-D");
  const auto tanks = scene.put(kWest, "W", {kHovertank, kHovertank});
  scene.put(kWest, "A");
  scene.put(kWest, "C");
  const Options options = scene.options({}, tanks);
  ASSERT_THAT(scene.targets(options),
              ElementsAre("Move A", "Move B", "Move C", "Move through B D", "Move through A D"));
  EXPECT_EQ(options.options[3].commands, scene.move_all(tanks, {"B", "D"}));
  EXPECT_EQ(options.options[4].commands, scene.move_all(tanks, {"A", "D"}));
}

TEST(InvasionOptions, OfferOneWayWhereItMakesNoDifference) {
  Scene scene("W-A-C W-B-C");
  const auto units = scene.put(kWest, "W", {kHelicopter, kHovertank});
  EXPECT_THAT(scene.targets(scene.options({}, {units[0]})),
              ElementsAre("Move A", "Move B", "Move C"));
  scene.put(kWest, "A");
  scene.put(kWest, "B");
  EXPECT_THAT(scene.targets(scene.options({}, {units[1]})),
              ElementsAre("Move A", "Move B", "Move C"));
}

TEST(InvasionOptions, ForSeveralPiecesSendThoseThatCanGoWithALiftIfNeeded) {
  Scene scene("W-A-B");
  const auto units = scene.put(kWest, "W", {kBomber, kInfantry, kTransport, kInfantry});
  const Options options = scene.options({}, {units[0], units[1], units[2]});
  ASSERT_THAT(scene.targets(options), ElementsAre("Move A", "Move B"));
  EXPECT_EQ(options.options[0].commands.size(), 3);
  EXPECT_THAT(options.options[1].commands, ElementsAre(scene.move({units[2], units[1]}, {"A", "B"}),
                                                       scene.move({units[0]}, {"A", "B"})));
  EXPECT_THAT(scene.targets(scene.options({}, units)), ElementsAre("Move A", "Move (3 of 4) B"));
}

TEST(InvasionOptions, ForAGroupLeaveOutItsLaser) {
  Scene scene("W-A-B:city");
  scene.open(kDefender, Phase::kMove);
  const auto pieces = scene.put(kDefender, "B", {kLaser, kInfantry});
  EXPECT_THAT(scene.options({}, pieces).options.at(0).commands,
              ElementsAre(scene.move({pieces[1]}, {"A"})));
}

TEST(InvasionOptions, ListAsReadyExactlyThePiecesThatHaveOne) {
  Scene scene("W-A");
  const auto units = scene.put(kWest, "W", {kInfantry, kHovertank, kBomber});
  EXPECT_THAT(scene.options({}, {}).ready, ElementsAre(units[0], units[1]));
  const Commands draft = {scene.move({units[0]}, {"A"})};
  EXPECT_THAT(scene.options(draft, {}).ready, ElementsAre(units[1], units[2]));
  for (const auto& selection : std::vector<std::vector<PieceId>>{
           {units[0]}, {units[1], units[1]}, {PieceId{0}}, {PieceId{5000}}}) {
    EXPECT_THAT(scene.options(draft, selection).options, IsEmpty());
  }
}

TEST(InvasionPreviews, ShowAPlannedPieceAtItsDestinationAndRevealNothing) {
  Scene scene("W-A-B");
  scene.put(kDefender, "B", {kInfantry});
  const auto unit = scene.put(kWest, "W", {kInfantry});
  const View view =
      scene.game.present(scene.game.plan(scene.known(), {{scene.move(unit, {"A"})}})->projected);
  EXPECT_EQ(find_entry(view.pieces, unit[0])->place, scene.at("A"));
  EXPECT_EQ(find_entry(view.places, scene.at("A"))->owner, kWest);
  EXPECT_EQ(find_entry(view.places, scene.at("B"))->sight, Sight::kUnseen);
}

TEST(InvasionCommands, WithSurplusOrMissingFieldsAreRefused) {
  Scene scene("W-A");
  const Command good = scene.move(scene.put(kWest, "W", {kInfantry}), {"A"});
  Commands bad(4, good);
  bad[0].text = "go";
  bad[1].numbers = {1};
  bad[2].pieces.clear();
  bad[3].places.clear();
  for (const Command& command : bad) {
    EXPECT_EQ(scene.verdict({command}),
              "0 malformed_command: A move names one unit, at most one passenger and a route.");
  }
}

}  // namespace
}  // namespace redoubt::invasion
