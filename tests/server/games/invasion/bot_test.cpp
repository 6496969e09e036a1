#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

Commands advice(const Scene& scene, const Commands& draft = {}, const char* level = "medium") {
  Random random(1);
  return scene.game.advise(scene.known(), draft, level, random);
}

TEST(InvasionBot, StormsAWeakCityAndLeavesAStrongOneAlone) {
  Scene scene("A:city-W-B:city");
  scene.put(kWest, "W", {kInfantry, kInfantry, kHovertank, kHelicopter});
  scene.put(kDefender, "A", Kinds(5, kHovertank));
  scene.put(kDefender, "B", {kInfantry});
  const Commands commands = advice(scene);
  ASSERT_GE(commands.size(), 3);
  for (const Command& command : commands) EXPECT_EQ(command.places.back(), scene.at("B"));
}

TEST(InvasionBot, GarrisonsAThreatenedCity) {
  Scene scene("W-A-B:city-C-D");
  scene.open(kDefender, Phase::kMove);
  scene.put(kWest, "A", Kinds(5, kHovertank));
  scene.put(kDefender, "C", {kInfantry, kInfantry});
  scene.play(advice(scene));
  EXPECT_EQ(scene.pieces_in("B").size(), 2);
}

TEST(InvasionBot, TheTopLevelsKeepAUnitInACityThatTheEnemyCanReach) {
  for (const char* level : {"hard", "impossible"}) {
    // Taking back the empty territory would leave the city open.
    Scene scene("W-A-B:city-C W-C");
    scene.put(kWest, "A", Kinds(5, kHovertank));
    scene.put(kWest, "C");
    scene.put(kDefender, "B", {kInfantry});
    scene.open(kDefender, Phase::kMove);
    EXPECT_THAT(advice(scene, {}, level), testing::IsEmpty()) << level;
  }
}

TEST(InvasionBot, TheTopLevelsVaryTheirSetUp) {
  Scene scene("W-A:city-B:city W-C:city-D:city W-F:city-G:city");
  Dice unused([](const Stream&, std::uint32_t, std::uint32_t) { return 1U; });
  scene.state = scene.game.setup(unused).state;
  for (const char* level : {"hard", "impossible"}) {
    Random random(1);
    const auto set_up = [&] { return scene.game.advise(scene.known(), {}, level, random); };
    EXPECT_NE(set_up(), set_up()) << level;
  }
}

TEST(InvasionBot, CutsAndRestoresSupply) {
  Scene scene("W-A-B-C:city W-D-G A-G");
  scene.put(kWest, "A");
  scene.put(kWest, "D");
  scene.put(kWest, "B", {kInfantry});
  scene.put(kWest, "C", Kinds(3, kInfantry));
  scene.put(kDefender, "G", {kInfantry});
  scene.open(kDefender, Phase::kMove);
  EXPECT_EQ(advice(scene).at(0).places.back(), scene.at("A"));

  scene.put(kDefender, "A");
  scene.open(kWest, Phase::kMove);
  scene.play(advice(scene));
  EXPECT_EQ(scene.owner("C"), kWest);
}

TEST(InvasionBot, ContinuesADraftEvenIfItMustMakeRoom) {
  for (const char* level : {"simple", "easy", "medium", "hard"}) {
    Scene scene("W1-W2-W3 W1-A");
    scene.put(kDefender, "A", Kinds(5, kBomber));
    scene.put(kWest, "W2", Kinds(5, kInfantry));
    const Commands draft = {scene.move(scene.put(kWest, "W3", {kInfantry}), {"W2"})};
    const Commands commands = advice(scene, draft, level);
    EXPECT_EQ(commands.at(0), draft[0]);
    EXPECT_EQ(scene.verdict(commands), "valid");
  }
}

TEST(InvasionBot, PlansAfreshIfTheDraftCannotBeFinished) {
  Scene scene("W1-A-W2");
  const Commands draft = scene.move_all(scene.put(kWest, "W1", Kinds(5, kInfantry)), {"A"}) +
                         scene.move_all(scene.put(kWest, "W2", {kInfantry}), {"A"});
  EXPECT_EQ(scene.verdict(advice(scene, draft)), "valid");
}

}  // namespace
}  // namespace redoubt::invasion
