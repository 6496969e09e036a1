#include <set>

#include <gmock/gmock.h>

#include "server/games/frontier/bot/battle.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "tests/server/games/frontier/bot/bot_match.hpp"

namespace redoubt::frontier::bot {
namespace {

Settings small_map() {
  return {{"factions", 2}, {"shape", 0},         {"columns", 20},
          {"rows", 16},    {"least_region", 14}, {"most_region", 28}};
}

/// A command's verb, with the Kind or the Upgrade that it names, or less the Kit.
using Use = std::pair<std::uint32_t, std::int64_t>;

Use use_of(const Command& command) {
  if (command.kind == kTrain && command.numbers.size() == 2) return {kTrain, -command.numbers[1]};
  const bool names_one =
      command.kind == kTrain || command.kind == kBuild || command.kind == kUpgrade;
  return {command.kind, names_one ? command.numbers[0] : 0};
}

std::vector<Use> every_use() {
  std::vector<Use> uses{{kBuild, index_of(Kind::kFarm)}, {kBuild, index_of(Kind::kExtractor)}};
  for (const Verb verb : {kMove, kAttack, kWatch, kFound, kHelp, kProspect, kRehome, kShutDown,
                          kReopen, kExchange, kPause, kBoard, kLand, kLayTrap, kImprove, kChoose}) {
    uses.emplace_back(verb, 0);
  }
  for (const Kind kind : kUnitKinds) uses.emplace_back(kTrain, index_of(kind));
  for (const Kit kit : kKits) uses.emplace_back(kTrain, -std::int64_t{index_of(kit)});
  for (const Upgrade upgrade : kUpgrades) uses.emplace_back(kUpgrade, index_of(upgrade));
  return uses;
}

TEST(FrontierBot, UsesEverySystemOnItsWayToAConquest) {
  std::set<Use> used;
  const std::vector<Use> wanted = every_use();
  bool has_conquered = false;
  const auto has_seen_all = [&] {
    return has_conquered &&
           std::ranges::all_of(wanted, [&](const Use& use) { return used.contains(use); });
  };
  for (std::uint64_t seed = 1; seed <= 4 && !has_seen_all(); ++seed) {
    BotMatch match(seed);
    while (!match.state.is_over && !has_seen_all()) {
      const Commands list = match.advice();
      ASSERT_TRUE(Sketch::after(match.data, match.known(), list));
      const std::vector<Outcome> outcomes = match.play(list);
      ASSERT_EQ(broken_rule(match.data, match.state), std::nullopt);
      for (std::size_t index = 0; index < list.size(); ++index) {
        if (outcomes[index].kind == kDone) used.insert(use_of(list[index]));
      }
      has_conquered = has_conquered || match.state.out != 0;
    }
  }
  EXPECT_THAT(used, testing::IsSupersetOf(wanted));
  EXPECT_TRUE(has_conquered);
}

TEST(FrontierBot, SpendsItsBudgetLaysItsTrapsAndWinsAssaultsFromBothSides) {
  std::set<Seat> winners;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    BotMatch match(seed, {{"mode", index_of(Mode::kAssault)}});
    for (const Seat seat : {kAttacker, kDefender}) {
      match.play(match.advice());
      EXPECT_LT(budget_left(match.data, match.state, seat), price_of(match.data, {Kind::kScout}));
    }
    EXPECT_EQ(std::ssize(match.state.traps), match.data.battle.value().traps);
    while (!match.state.is_over) match.play(match.advice());
    winners.insert(match.result().winners.at(0));
  }
  EXPECT_THAT(winners, testing::ElementsAre(kAttacker, kDefender));
}

TEST(FrontierBot, BuysASquadForTheGroundTheWeatherAndItsPlan) {
  const Prospect open{100, 6};
  const Recruit gun{Kind::kGun};
  const auto infantry = [](Kit kit) { return Recruit{Kind::kInfantry, kit}; };
  EXPECT_LT(share_for(gun, {40, 6}), share_for(gun, open));
  EXPECT_LT(share_for(gun, {100, 1}), share_for(gun, open));
  EXPECT_GT(share_for(infantry(Kit::kGrenades), {40, 6}),
            share_for(infantry(Kit::kGrenades), open));
  EXPECT_GT(share_for(infantry(Kit::kArmour), {100, 6, false, true}),
            share_for(infantry(Kit::kArmour), open));
  EXPECT_GT(share_for(infantry(Kit::kCamouflage), {100, 6, true}),
            share_for(infantry(Kit::kCamouflage), open));
}

TEST(FrontierBot, MediumBeatsSimpleMoreOftenThanNot) {
  int wins = 0;
  for (std::uint8_t seed = 0; seed < 6; ++seed) {
    BotMatch match(seed, small_map());
    const auto medium = static_cast<Seat>(seed % 2);
    while (!match.state.is_over) {
      match.play(match.advice(match.state.seat == medium ? "medium" : "simple"));
    }
    const auto& provinces = match.state.provinces;
    if (2 * std::ranges::count(provinces, medium, &Province::owner) > std::ssize(provinces)) ++wins;
  }
  EXPECT_GT(wins, 3);
}

TEST(FrontierBot, KeepsTheDraftAndLeavesItsPiecesAlone) {
  BotMatch match(1, small_map());
  const Commands afresh = match.advice();
  const Command* move = first_where(afresh, [](const Command& each) { return each.kind == kMove; });
  ASSERT_NE(move, nullptr);
  const Commands draft{move_order(move->pieces[0], move->places.back())};
  const Commands list = match.advice("medium", draft);
  ASSERT_GT(list.size(), 1U);
  EXPECT_EQ(list[0], draft[0]);
  EXPECT_EQ(std::ranges::count(list, move->pieces, &Command::pieces), 1);
}

TEST(FrontierBot, AddsNothingAfterAPause) {
  const Commands draft{pause_order()};
  EXPECT_EQ(BotMatch(1, small_map()).advice("medium", draft), draft);
}

/// Level grass, with no units but the first seat's infantry before the second's centre.
class FrontierBotsBand : public testing::Test {
 protected:
  void SetUp() override {
    State& state = match.state;
    auto land = std::make_shared<Land>(*state.land);
    for (Terrain& terrain : land->terrain)
      terrain = is_passable(terrain) ? Terrain::kGrass : terrain;
    state.land = land;
    state.units.clear();
    target = nearest_centre(state, Seat{1}, PlaceId{});
    for (const PlaceId tile : land->grid.tiles()) state.memories[Seat{0}].explored.add(tile);
  }

  void station(int soldiers, int distance) {
    State& state = match.state;
    const HexGrid& grid = match.data.grid;
    const PlaceId home = nearest_centre(state, Seat{0}, target);
    std::vector<PlaceId> tiles = grid.within(target, distance);
    std::erase_if(tiles, [&](PlaceId tile) {
      return grid.distance(tile, target) < distance || !is_passable(state.land->terrain[tile]);
    });
    std::ranges::stable_sort(tiles, {}, [&](PlaceId tile) { return grid.distance(tile, home); });
    match.data.centre_supply = 99;
    for (const PlaceId tile : std::span(tiles).first(static_cast<std::size_t>(soldiers))) {
      add_unit(state, fresh_unit(match.data, {Kind::kInfantry}, Seat{0}, tile, home));
    }
    share_supply(match.data, state, Seat{0});
    look_afresh(match.data, state, Seat{0});
    reveal(state, Seat{0}, target);
  }

  BotMatch match{1, small_map()};
  PlaceId target{};
};

TEST_F(FrontierBotsBand, FiresAndThenPausesToSeeWhatItDid) {
  station(3, 2);
  const Commands list = match.advice();
  EXPECT_GE(std::ranges::count(list, kAttack, &Command::kind), 1);
  EXPECT_EQ(list.back(), pause_order());
}

TEST_F(FrontierBotsBand, TakesACentreThatItHasMarchedOn) {
  station(5, 7);
  while (!match.state.is_over && match.state.round <= 8) {
    match.play(match.state.seat == Seat{0} ? match.advice() : Commands{});
  }
  EXPECT_TRUE(match.state.is_out(Seat{1}));
}

}  // namespace
}  // namespace redoubt::frontier::bot
