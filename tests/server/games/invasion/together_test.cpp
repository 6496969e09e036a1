#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

/// West and South both border the territory B. In round 2 South's list runs first.
class InvadersTogether : public testing::Test {
 protected:
  InvadersTogether() { scene.state.deciding = 0b0110; }

  void play(const Commands& of_west, const Commands& of_south, std::uint32_t every_roll = 2) {
    const std::vector<Submission> lists{{kWest, of_west}, {kSouth, of_south}};
    for (const auto& [side, commands] : lists)
      ASSERT_EQ(scene.game.validate(scene.game.knowledge(scene.state, side), commands),
                std::nullopt);
    Dice dice([&](const Stream& stream, std::uint32_t, std::uint32_t) {
      return stream.purpose == index_of(Purpose::kAttack) ? every_roll : 2;
    });
    scene.last = scene.game.resolve(scene.state, lists, dice);
    scene.state = scene.last.state;
    EXPECT_EQ(scene.game.broken_invariant(scene.state), std::nullopt);
  }

  std::vector<Pending> pending() const { return scene.game.progress(scene.state).pending; }

  Scene scene{"W-A-B-C-S B-D:city A-F:city", "", {{"together", 1}}};
  std::vector<PieceId> west = scene.put(kWest, "A", {kHovertank, kHelicopter});
  std::vector<PieceId> south = scene.put(kSouth, "C", {kHovertank, kHelicopter});
};

TEST_F(InvadersTogether, TheFirstToATerritoryHasItAndAnotherLeadsEachRound) {
  const State before = scene.state;
  const Commands of_west{scene.move({west[0]}, {"B"})};
  const Commands of_south{scene.move({south[0]}, {"B"})};
  play(of_west, of_south);
  EXPECT_EQ(scene.owner("B"), kSouth);
  EXPECT_THAT(scene.pieces_in("A"), ElementsAre(kHovertank, kHelicopter));
  EXPECT_EQ(scene.last.outcomes[0][0].kind, index_of(Fate::kYielded));
  EXPECT_THAT(scene.told(kWest),
              Contains("West Hovertank stays behind, since South reached B first."));
  EXPECT_THAT(scene.told(kDefender), Not(Contains(HasSubstr("stays behind"))));
  EXPECT_EQ(scene.state.turn, kDefender);

  scene.state = before;
  scene.state.round = 4;
  play(of_west, of_south);
  EXPECT_EQ(scene.owner("B"), kWest);
}

TEST_F(InvadersTogether, OnlyOneAttacksATerritoryAndOnlyThoseWithAChoiceRegroup) {
  scene.put(kDefender, "B", {kInfantry});
  scene.put(kDefender, "F", {kInfantry});
  play({scene.move({west[0]}, {"B"}), scene.move({west[1]}, {"F"})}, scene.move_all(south, {"B"}),
       6);
  EXPECT_EQ(scene.owner("F"), kWest);
  EXPECT_THAT(scene.pieces_in("A"), ElementsAre(kHovertank));
  EXPECT_THAT(pending(), ElementsAre(Pending{kSouth, index_of(Phase::kRegroup)}));
  EXPECT_EQ(scene.game.decode(scene.game.encode(scene.state)), scene.state);
}

TEST_F(InvadersTogether, AllReinforceAtOnceAfterTheDefender) {
  play({}, {});
  while (scene.state.turn == kDefender) scene.play(scene.game.default_orders(scene.known()));
  EXPECT_EQ(pending().size(), 3U);
  EXPECT_THAT(scene.told(kWest), Contains("Round 3: West and its allies"));
  EXPECT_THAT(scene.told(kDefender), Contains("Round 3: East and its allies"));
}

TEST(InvadersTogetherSetting, LowersTheCitiesToWinByWhatTheBoardSpares) {
  const auto needed = [](const char* rules, std::int64_t together) {
    const Scene scene("W-A:city-B:city-C:city-S", rules, {{"together", together}});
    return scene.game.data().cities_to_win;
  };
  EXPECT_EQ(needed("cities_to_win = 3\ntogether_spares = 1", 0), 3);
  EXPECT_EQ(needed("cities_to_win = 3\ntogether_spares = 1", 1), 2);
  EXPECT_EQ(needed("cities_to_win = 1\ntogether_spares = 1", 1), 1);
  EXPECT_EQ(needed("cities_to_win = 3", 1), 3);
}

}  // namespace
}  // namespace redoubt::invasion
