#include "server/games/starfall/battle.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include <gmock/gmock.h>

namespace redoubt::starfall {
namespace {

/// Nothing misses, a ship has 10 health for each of its size, and a battle is one round.
ShipRules sure_ship_rules() {
  return read_ship_rules(TomlTable::parse(R"(
space_per_size = 10
cost_per_size = 6
health_per_size = 10
armour = { space = 2, cost = 2, health = 6 }
pod = { space = 20, cost = 30 }
upkeep_percent = 4
damage_percent_per_level = 20
battle_rounds = 1
[weapons]
plain = { name = "Gun", space = 4, cost = 3, damage = 6, shots = 1, accuracy = 100 }
streaming = { name = "Beam", space = 9, cost = 9, damage = 45, shots = 1, accuracy = 100 }
exploding = { name = "Bomb", space = 9, cost = 9, damage = 6, shots = 1, accuracy = 100 }
missile = { name = "Rack", space = 8, cost = 8, damage = 5, shots = 5, accuracy = 100, rounds = 2 }
)",
                                          "ships"));
}

BattleStack gunships(int seat, WeaponKind kind, int mounts, std::uint32_t count = 1, int size = 4) {
  return {static_cast<Seat>(seat), {"Gunship", size, {{{kind, mounts}, {}}}}, 0, count};
}

BattleStack hulks(int seat, int size, std::uint32_t count) {
  return {static_cast<Seat>(seat), {"Hulk", size}, 0, count};
}

/// For each shot: the size of its target, how many of those are left, and the top one's health.
using Aftermath = std::vector<std::array<std::uint32_t, 3>>;

Aftermath aftermath(const std::vector<BattleStack>& stacks,
                    const ShipRules& rules = sure_ship_rules()) {
  const BattleReport report = fight_battle(rules, stacks, kNobody, 1).report;
  Aftermath after;
  after.reserve(report.shots.size());
  for (const auto& shot : report.shots) {
    after.push_back({report.stacks[shot.to].size, shot.left, shot.health});
  }
  return after;
}

TEST(StarfallBattle, MountsFireOneByOneAndTheNextShotTakesTheNextShip) {
  EXPECT_EQ(aftermath({gunships(0, WeaponKind::kPlain, 3), hulks(1, 1, 3)}),
            (Aftermath{{1, 3, 4}, {1, 2, 10}, {1, 2, 4}}));
}

TEST(StarfallBattle, AStreamingWeaponPassesToTheStackBehindAndNeverToTheNextShip) {
  EXPECT_EQ(aftermath({gunships(0, WeaponKind::kStreaming, 1), hulks(1, 3, 2), hulks(1, 1, 5),
                       hulks(1, 2, 2), hulks(1, 5, 1)}),
            (Aftermath{{1, 4, 10}, {2, 1, 20}, {3, 2, 15}}));
  EXPECT_EQ(aftermath({gunships(0, WeaponKind::kStreaming, 1), hulks(1, 1, 5)}),
            (Aftermath{{1, 4, 10}}));
}

TEST(StarfallBattle, AnExplodingWeaponHitsEveryShipInTheStack) {
  EXPECT_EQ(aftermath({gunships(0, WeaponKind::kExploding, 2), hulks(1, 1, 50), hulks(1, 2, 1)}),
            (Aftermath{{1, 50, 4}, {1, 0, 0}}));
}

TEST(StarfallBattle, AnExplosionFinishesAHurtShipAndLeavesTheOthersHurt) {
  BattleStack both = gunships(0, WeaponKind::kPlain, 1);
  both.design.slots[1] = {WeaponKind::kExploding, 1};
  EXPECT_EQ(aftermath({both, hulks(1, 1, 3)}), (Aftermath{{1, 3, 4}, {1, 2, 4}}));
}

TEST(StarfallBattle, MissilesStrikeOneByOneAndThoseLeftOverGoToTheNextShip) {
  EXPECT_EQ(aftermath({gunships(0, WeaponKind::kMissile, 1), hulks(1, 1, 4)}),
            (Aftermath{{1, 4, 5}, {1, 3, 10}, {1, 3, 5}, {1, 2, 10}, {1, 2, 5}}));
}

TEST(StarfallBattle, MissilesRunOut) {
  ShipRules rules = sure_ship_rules();
  rules.battle_rounds = 9;
  EXPECT_EQ(aftermath({gunships(0, WeaponKind::kMissile, 1), hulks(1, 16, 1)}, rules).back()[2],
            160 - 2 * 25);
}

TEST(StarfallBattle, ResearchMakesHitsHarder) {
  BattleStack learned = gunships(0, WeaponKind::kPlain, 1);
  learned.weapons_level = 5;
  EXPECT_EQ(aftermath({learned, hulks(1, 2, 1)}), (Aftermath{{2, 1, 8}}));
}

TEST(StarfallBattle, ShotsThatShareALineOfTheReportDoWhatTheyWouldOneByOne) {
  const auto survivors = [](WeaponKind kind) {
    const std::vector stacks{gunships(0, kind, 1, 1000), hulks(1, 1, 700), hulks(1, 8, 900)};
    return fight_battle(sure_ship_rules(), stacks, kNobody, 1).survivors;
  };
  EXPECT_THAT(survivors(WeaponKind::kPlain), testing::ElementsAre(1000, 200, 900));
  // 700 beams reach the large ships with 35 each, three to a kill; then 300 with 45, two to a kill.
  EXPECT_THAT(survivors(WeaponKind::kStreaming), testing::ElementsAre(1000, 0, 900 - 234 - 149));
}

TEST(StarfallBattle, SmallShipsFireFirstAndAmongEqualsTheDefender) {
  const auto survivors = [](int attacker_size) {
    const std::vector stacks{gunships(0, WeaponKind::kPlain, 7, 1, attacker_size),
                             gunships(1, WeaponKind::kPlain, 7)};
    return fight_battle(sure_ship_rules(), stacks, Seat{1}, 1).survivors;
  };
  EXPECT_THAT(survivors(4), testing::ElementsAre(0, 1));
  EXPECT_THAT(survivors(3), testing::ElementsAre(1, 0));
}

TEST(StarfallBattle, TwinsWinAsOftenAsEachOther) {
  const std::vector stacks{gunships(0, WeaponKind::kPlain, 7), gunships(1, WeaponKind::kPlain, 7)};
  const ShipRules rules = sure_ship_rules();
  std::uint32_t wins = 0;
  for (std::uint32_t luck = 1; luck <= 400; ++luck) {
    wins += fight_battle(rules, stacks, kNobody, luck).survivors[0];
  }
  EXPECT_NEAR(wins, 200, 30);
}

TEST(StarfallBattle, NeitherTheSeatsNorTheOrderOfStacksChangeTheResult) {
  ShipRules rules = sure_ship_rules();
  rules.battle_rounds = 3;
  for (Weapon& weapon : rules.weapons) weapon.accuracy = 60;
  const std::vector stacks{gunships(0, WeaponKind::kPlain, 3, 20), hulks(0, 2, 9),
                           gunships(1, WeaponKind::kMissile, 1, 15),
                           gunships(2, WeaponKind::kStreaming, 1, 12)};
  std::vector mirrored(stacks.rbegin(), stacks.rend());
  for (BattleStack& stack : mirrored) stack.empire = static_cast<Seat>(9 - index_of(stack.empire));
  for (std::uint32_t luck = 1; luck <= 20; ++luck) {
    EXPECT_TRUE(std::ranges::equal(
        fight_battle(rules, stacks, kNobody, luck).survivors,
        fight_battle(rules, mirrored, kNobody, luck).survivors | std::views::reverse));
  }
}

TEST(StarfallBattle, TheReportStaysShortHoweverManyShipsFight) {
  ShipRules rules = sure_ship_rules();
  rules.battle_rounds = 12;
  std::vector<BattleStack> stacks;
  stacks.reserve(48);
  for (int stack = 0; stack < 48; ++stack) {
    stacks.push_back(gunships(stack / 4, static_cast<WeaponKind>(stack % 4), 1,
                              std::numeric_limits<std::uint32_t>::max(), 13 + stack % 4));
  }
  const BattleResult result = fight_battle(rules, stacks, Seat{3}, 1);
  EXPECT_LT(result.report.shots.size(), 1500);
  EXPECT_THAT(result.survivors, testing::Contains(0));
}

TEST(StarfallBattle, ABattleNeedsAWeaponAndAnEnemy) {
  const BattleStack armed = gunships(0, WeaponKind::kPlain, 1);
  EXPECT_TRUE(is_battle(std::vector{hulks(1, 1, 1), armed}));
  EXPECT_FALSE(is_battle(std::vector{hulks(0, 1, 1), armed, hulks(1, 1, 0)}));
  EXPECT_FALSE(is_battle(std::vector{hulks(0, 1, 1), hulks(1, 1, 1)}));
}

TEST(StarfallDesign, FiguresAreSumsOfTheParts) {
  const ShipRules rules = sure_ship_rules();
  const Design design{"Ark", 4, {{{WeaponKind::kPlain, 2}, {WeaponKind::kMissile, 1}}}, 2, true};
  EXPECT_EQ(design_fault(rules, design), std::nullopt);
  EXPECT_EQ(space_used(rules, design), 40);
  EXPECT_EQ(ship_cost(rules, design), 24 + 6 + 8 + 4 + 30);
  EXPECT_EQ(ship_upkeep(rules, design), 3);
  EXPECT_EQ(ship_health(rules, design), 52);
  EXPECT_EQ(ship_firepower(rules, design, 0), 37);
  EXPECT_EQ(describe_fittings(rules, design), "2 × Gun, 1 × Rack, 2 armour, colony pod");
}

TEST(StarfallDesign, AFaultIsToldInPlainWordsWhateverTheNumbers) {
  constexpr int kHuge = std::numeric_limits<int>::max();
  const auto fault = [](const Design& design) {
    return design_fault(sure_ship_rules(), design).value_or("");
  };
  using testing::HasSubstr;
  EXPECT_THAT(fault({" "}), HasSubstr("needs a name"));
  EXPECT_THAT(fault({"A\nB"}), HasSubstr("one line"));
  EXPECT_THAT(fault({std::string(25, 'a')}), HasSubstr("at most 24"));
  EXPECT_THAT(fault({"A", kHuge}), HasSubstr("from 1 to 16"));
  EXPECT_THAT(fault({"A", 1, {{{WeaponKind::kPlain, -1}, {}}}}), HasSubstr("0 to 99 mounts"));
  EXPECT_THAT(fault({"A", 1, {}, kHuge}), HasSubstr("0 to 99 plates"));
  EXPECT_EQ(
      fault({"A", 1, {}, 1, true}),
      "The fittings take 22 space, and a hull of size 1 has 10. Remove some, or choose size 3.");
}

}  // namespace
}  // namespace redoubt::starfall
