// The kit's search, with Invasion's real rules and a judge that cares for one territory.
#include "server/rules/lookahead.hpp"

#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

struct Covetous {
  const Invasion& game;
  PlaceId prize;
  int& steps;

  Commands expected_list(const Knowledge& known, Random& /*random*/) const {
    return game.default_orders(known);
  }
  static bool is_far_enough(const State& state) { return state.turn != kWest; }
  std::int64_t score_of(const State& state) const { return state.owners[prize] == kWest ? 1 : 0; }
  std::int64_t work_of(const State& /*state*/) const {
    ++steps;
    return 2;
  }
};

class LookingAhead : public testing::Test {
 protected:
  void SetUp() override {
    scene.put(kDefender, "A", {kInfantry});
    units = scene.put(kWest, "W", Kinds(5, kHovertank));
  }

  Commands attack_with(std::ptrdiff_t count) const {
    return scene.move_all({units.begin(), units.begin() + count}, {"A"});
  }

  Commands chosen(const std::vector<Commands>& plans, int work) {
    Random random(1);
    return look_ahead(scene.game, Covetous{scene.game, scene.at("A"), steps}, scene.known(),
                      {.plans = static_cast<int>(plans.size()), .work = work}, random,
                      [&](int number) { return plans[static_cast<std::size_t>(number)]; });
  }

  Scene scene{"W-A-B"};
  std::vector<PieceId> units;
  int steps = 0;
};

TEST_F(LookingAhead, FindsThePlanThatSucceedsMostOftenWithinItsWork) {
  EXPECT_EQ(chosen({{}, attack_with(1), attack_with(5), attack_with(2)}, 600), attack_with(5));
  // The step that finds the work spent is priced, but not played.
  EXPECT_THAT(steps, testing::AllOf(testing::Gt(200), testing::Le(301)));
}

TEST_F(LookingAhead, KeepsTheFirstPlanIfItCannotAffordToTryThemAll) {
  EXPECT_EQ(chosen({attack_with(1), attack_with(5)}, 3), attack_with(1));
}

TEST_F(LookingAhead, SpendsNothingOnPlansThatAreTheSame) {
  EXPECT_EQ(chosen({attack_with(2), attack_with(2)}, 600), attack_with(2));
  EXPECT_EQ(steps, 0);
}

TEST(ImaginedDice, ShowEveryFaceAndDoNotDependOnTheOrderOfFights) {
  const Stream here{.round = 1, .place = PlaceId{3}};
  Dice first = imagined_dice(7);
  Dice second = imagined_dice(7);
  second.roll({.round = 1, .place = PlaceId{4}}, 6);
  std::map<std::uint32_t, int> faces;
  for (int roll = 0; roll < 100; ++roll) {
    const std::uint32_t value = first.roll(here, 6).value;
    ASSERT_EQ(second.roll(here, 6).value, value);
    ++faces[value];
  }
  using testing::Key;
  EXPECT_THAT(faces, ElementsAre(Key(1), Key(2), Key(3), Key(4), Key(5), Key(6)));
}

}  // namespace
}  // namespace redoubt::invasion
