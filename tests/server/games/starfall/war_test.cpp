#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/forecast.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/technologies.hpp"
#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Gold has a colony of 40 near Blue's home, and both can pay any upkeep.
class War : public Scene {
 protected:
  War() {
    for (Empire& empire : state.empires) empire.reserve = 100'000;
    found(kGold, planet(2), 40);
  }

  static BattleStack ships(Seat seat, WeaponKind kind, int size, std::uint32_t count) {
    return {seat, {"Ship", size, {{{kind, 1}, {}}}}, 0, count};
  }

  /// The damage that the first stack does in the round.
  std::int64_t damage_of(const std::vector<BattleStack>& stacks, std::uint32_t in_round = 1) const {
    const BattleReport report = fight_battle(data.ships, stacks, kNobody, 1).report;
    std::int64_t damage = 0;
    for (const auto& [round, from, to, weapon, dealt, left, health] : report.shots) {
      if (round == in_round && std::cmp_equal(report.stacks[to].size, stacks[1].design.size))
        damage += dealt;
    }
    return damage;
  }

  const BattleStack hulks{kGold, {"Hulk", 16}, 0, 1000};
};

TEST_F(War, TroopsTakeAPlanetAndOnlyTheShipsThatLandAreUsedUp) {
  EXPECT_EQ(refusal({invade_order(put(kBlue, 0, {{kFrigate, 9}}), star(2))}), "unarmed");
  const PieceId army = put(kBlue, 2, {{kTransport, 3}});
  round({{invade_order(army, star(2))}});
  EXPECT_EQ(owner_of(state, planet(2)), kBlue);
  EXPECT_THAT(fleet(army).stacks, ElementsAre(Stack{kTransport, 1}));
}

TEST_F(War, TooFewTroopsHoldOutWhileAFleetStays) {
  const PieceId army = put(kBlue, 2, {{kFrigate, 1}, {kTransport, 1}});
  round({{invade_order(army, star(2))}});
  EXPECT_EQ(heard(News::kLanded, kGold), (Heard{{0, 1, 20, 50}}));
  round();
  EXPECT_EQ(colony(planet(2)).siege, 20);
  round({{move_order(army, star(1))}});
  EXPECT_EQ(colony(planet(2)).siege, 0);
}

TEST_F(War, TwoEmpiresLandOnEachOtherAtOneStarInTheSameRound) {
  found(kBlue, planet(2, 1), 40);
  round({{invade_order(put(kBlue, 2, {{kTransport, 1}}), star(2))},
         {invade_order(put(kGold, 2, {{kTransport, 1}}), star(2))}});
  EXPECT_EQ(colony(planet(2)).siege, 20);
  EXPECT_EQ(colony(planet(2, 1)).siege, 20);
}

TEST_F(War, AFourthShareBuildsBasesWhichLetScoutsByAndStopTroops) {
  round({{}, {fund_order(planet(2), {0, 0, 0, 100})}});
  EXPECT_EQ(colony(planet(2)).works[kBases], 40 * data.tax / data.works_cost[kBases]);
  put(kBlue, 2, {{kScout, 1}});
  round();
  EXPECT_THAT(heard(News::kBattle), IsEmpty());
  EXPECT_EQ(known().stars.back().planets[0].bases, colony(planet(2)).works[kBases]);
  round({{invade_order(put(kBlue, 2, {{kTransport, 5}}), star(2))}});
  EXPECT_EQ(owner_of(state, planet(2)), kGold);
  EXPECT_THAT(blue().fleets, IsEmpty());
  put(kBlue, 2, {{kFrigate, 30}});
  round({{}, {fund_order(planet(2), {})}});
  EXPECT_EQ(colony(planet(2)).works[kBases], 0);
}

TEST_F(War, EveryShipThatBeginsARoundFiresInIt) {
  const std::vector stacks{ships(kBlue, WeaponKind::kMissile, 1, 10),
                           ships(kGold, WeaponKind::kMissile, 2, 10)};
  const std::vector unharmed{stacks[1], BattleStack{kBlue, {"Hulk", 1}, 0, 1000}};
  data.ships.weapons[index_of(WeaponKind::kMissile)].accuracy = 100;
  EXPECT_EQ(damage_of({stacks[1], stacks[0]}), damage_of(unharmed));
  data.ships.has_tactics = false;
  EXPECT_LT(damage_of({stacks[1], stacks[0]}), damage_of(unharmed));
}

TEST_F(War, AWeaponHitsLessBeyondItsRangeAndADoctrineKeepsTheRange) {
  BattleStack lasers = ships(kBlue, WeaponKind::kPlain, 1, 1000);
  const std::int64_t far = damage_of({lasers, hulks});
  EXPECT_GT(damage_of({lasers, hulks}, 5), 2 * far);
  lasers.doctrine.range = kLongRange;
  EXPECT_LT(damage_of({lasers, hulks}, 5), far * 11 / 10);
}

TEST_F(War, ADoctrineChoosesTheTarget) {
  std::vector stacks{ships(kBlue, WeaponKind::kMissile, 16, 1),
                     ships(kGold, WeaponKind::kPlain, 2, 1), ships(kGold, WeaponKind::kPlain, 3, 1),
                     BattleStack{kGold, {"Hulk", 1}, 0, 1}};
  for (const auto& [target, size] : {std::pair(Doctrine::Target::kSmallest, 2U),
                                     {Doctrine::Target::kLargest, 3U},
                                     {Doctrine::Target::kUnarmed, 1U}}) {
    stacks[0].doctrine.target = target;
    const BattleReport report = fight_battle(data.ships, stacks, kNobody, 1).report;
    const auto shot = std::ranges::find_if(
        report.shots, [&](const auto& each) { return report.stacks[each.from].size == 16; });
    EXPECT_EQ(report.stacks[shot->to].size, size);
  }
}

TEST_F(War, AFleetRetreatsToItsNearestColonyAndRemembersWhatItMet) {
  const PieceId raid = put(kBlue, 2, {{kFrigate, 20}});
  put(kGold, 2, {{kFrigate, 30}});
  round({{doctrine_order(raid, {.retreat = 30})}});
  EXPECT_EQ(heard(News::kRetreated, kGold), (Heard{{0}}));
  EXPECT_EQ(fleet(raid).goal, star(0));
  EXPECT_EQ(known().met.at(0).design, gold().designs[kFrigate]);
}

TEST_F(War, EachDefenceBluntsItsOwnWeapons) {
  const auto share_left = [&](WeaponKind kind, Boost boost, int amount) {
    BattleStack guarded = hulks;
    guarded.boosts[boost] = amount;
    const BattleStack guns = ships(kBlue, kind, 4, 200);
    return 100 * damage_of({guns, guarded}) / damage_of({guns, hulks});
  };
  EXPECT_LT(share_left(WeaponKind::kStreaming, Boost::kReflectors, 50), 60);
  EXPECT_EQ(share_left(WeaponKind::kMissile, Boost::kReflectors, 50), 100);
  EXPECT_LT(share_left(WeaponKind::kTorpedo, Boost::kInterceptors, 50), 70);
  EXPECT_EQ(share_left(WeaponKind::kPlain, Boost::kInterceptors, 50), 100);
  EXPECT_LT(share_left(WeaponKind::kExploding, Boost::kShields, 2), 40);
}

TEST_F(War, TorpedoesAndNovaShellsGrowWithTheStackUpToTheirSpread) {
  for (const WeaponKind kind : {WeaponKind::kTorpedo, WeaponKind::kExploding}) {
    data.ships.weapons[index_of(kind)].accuracy = 100;
    data.ships.range_penalty = 0;
    const auto against = [&](int count) {
      return damage_of(
          {ships(kBlue, kind, 4, 1), {kGold, {"Hulk", 16}, 0, static_cast<std::uint32_t>(count)}});
    };
    const int spread = data.ships.weapon(kind).spread;
    EXPECT_LT(against(1), against(spread));
    EXPECT_EQ(against(spread), against(1000));
  }
}

TEST_F(War, TheForecastCountsWhatIsInSight) {
  put(kBlue, 2, {{kScout, 1}});
  put(kGold, 2, {{kFrigate, 10}});
  const auto forecast = [&](int frigates) {
    const PieceId id = put(kBlue, 0, {{kFrigate, frigates}});
    return forecast_attack(data, known(), fleet(id), star(2));
  };
  EXPECT_EQ(forecast(2).odds, 0);
  EXPECT_EQ(forecast(90).odds, 100);
  EXPECT_EQ(forecast(1).troops_needed, 40);
}

TEST_F(War, ARepeatingYardSendsItsShipsToTheRallyPointWhereTheyJoin) {
  found(kBlue, planet(1), 10);
  colony(planet(0)).works[kFactories] = static_cast<int>(cost_of(kFrigate));
  EXPECT_EQ(refusal({rally_order(star(0), star(2))}), "no_colony");
  EXPECT_THAT(options_of(*sketch({}), {}).idle, ElementsAre(yard_handle(star(0))));
  round({{build_order(star(0), kFrigate, 1), repeat_order(star(0), true),
          rally_order(star(0), star(1))}});
  rounds(3);
  ASSERT_EQ(blue().fleets.size(), 2);
  EXPECT_EQ(blue().fleets[0].place, star(1));
  EXPECT_THAT(blue().fleets[0].stacks, ElementsAre(Stack{kFrigate, 3}));
}

TEST_F(War, SeveralFleetsAreSentByOneOption) {
  const std::array both{put(kBlue, 0, {{kFrigate, 1}}), put(kBlue, 1, {{kTransport, 1}})};
  put(kBlue, 2, {{kScout, 1}});
  const std::vector<Option> options = options_of(*sketch({}), Selection(both)).options;
  EXPECT_THAT(std::ranges::find(options, star(2), &Option::target)->commands,
              ElementsAre(move_order(both[0], star(2)), invade_order(both[1], star(2))));
}

class Technologies : public Scene {
 protected:
  Technologies() { begin(2, ""); }

  /// Gives the empire the first technology with that boost, and the levels up to it.
  void learn(Empire& empire, Boost boost) {
    for (const Tech tech : kAllTechs) {
      for (int level = 1; const auto& pair : data.technologies[tech]) {
        if (pair[0].boosts[boost] > 0 || pair[1].boosts[boost] > 0) {
          apply_study(empire, study_order(tech, level, pair[0].boosts[boost] > 0 ? 0 : 1).numbers);
          empire.levels[tech] = level;
          return refresh();
        }
        ++level;
      }
    }
  }
};

TEST_F(Technologies, EachLevelGivesTheDefaultOrTheOneThatWasQueued) {
  for (Empire& empire : state.empires) {
    empire.colonies[0].works[kLabs] = data.level_cost;
    empire.weights[kWeapons] = 1;
  }
  const Command design = design_order({"Ion", 4, {{{WeaponKind::kStreaming, 1}, {}}}});
  EXPECT_EQ(refusal({design}), "bad_design");
  round({{}, {study_order(kWeapons, 1, 1)}});
  EXPECT_EQ(refusal({design}), "");
  EXPECT_EQ(refusal({design}, kGold), "bad_design");
  EXPECT_EQ(refusal({study_order(kWeapons, 1, 0)}, kGold), "already_studied");
}

TEST_F(Technologies, StargatesJoinColoniesAndAFieldSlowsEnemies) {
  learn(blue(), Boost::kGates);
  learn(gold(), Boost::kSlowing);
  found(kBlue, planet(9), 10);
  found(kGold, planet(1), 10);
  const PieceId far = put(kBlue, 0, {{kScout, 1}});
  const PieceId near = put(kBlue, 0, {{kScout, 1}});
  round({{move_order(far, star(9)), move_order(near, star(1))}});
  EXPECT_EQ(fleet(far).place, star(9));
  EXPECT_EQ(fleet(near).flown, 5);
}

TEST_F(Technologies, SensorsSeeFartherAndLoansCostLess) {
  put(kGold, 3, {{kScout, 1}});
  EXPECT_THAT(known().contacts, IsEmpty());
  blue().levels[kRange] = 3;
  refresh();
  EXPECT_EQ(known().contacts.size(), 1);
  learn(blue(), Boost::kLoans);
  state.loans = {{kGold, kBlue, 100, 5}};
  round();
  EXPECT_EQ(blue().reserve, 100 * data.tax - 100 + blue().boosts[Boost::kLoans]);
}

TEST_F(Technologies, ARaceIsChosenInTheFirstRoundAlone) {
  round({{choose_order(4)}});
  EXPECT_EQ(known(kGold).census.races[kBlue], 4);
  EXPECT_EQ(blue().reserve, data.races[3].boosts.raise(std::int64_t{100} * data.tax, Boost::kTax));
  EXPECT_EQ(refusal({choose_order(1)}), "race_is_set");
}

}  // namespace
}  // namespace redoubt::starfall
