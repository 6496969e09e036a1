#include <set>

#include <gmock/gmock.h>

#include "server/games/frontier/bot/spending.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "tests/server/games/frontier/bot/bot_match.hpp"

namespace redoubt::frontier::bot {
namespace {

Settings small_map() {
  return {{"factions", 2}, {"shape", 0},         {"columns", 20},
          {"rows", 16},    {"least_region", 14}, {"most_region", 28}};
}

/// A command's verb, with the Kind or the Upgrade that it names.
using Use = std::pair<std::uint32_t, std::int64_t>;

Use use_of(const Command& command) {
  return {command.kind, command.numbers.size() == 1 ? command.numbers[0] : 0};
}

std::vector<Use> every_use() {
  std::vector<Use> uses{{kBuild, index_of(Kind::kFarm)}, {kBuild, index_of(Kind::kExtractor)}};
  for (const Verb verb : {kMove, kAttack, kWatch, kFound, kHelp, kProspect, kRehome, kShutDown,
                          kReopen, kExchange, kPause}) {
    uses.emplace_back(verb, 0);
  }
  for (const Kind kind : kUnitKinds) uses.emplace_back(kTrain, index_of(kind));
  for (const Upgrade upgrade : kUpgrades) uses.emplace_back(kUpgrade, index_of(upgrade));
  return uses;
}

TEST(FrontierBot, UsesEverySystemOnItsWayToAConquest) {
  BotMatch match(1, small_map());
  std::set<Use> used;
  while (!match.state.is_over) {
    const Commands list = match.advice();
    ASSERT_TRUE(Sketch::after(match.data, match.known(), list));
    const std::vector<Outcome> outcomes = match.play(list);
    for (std::size_t index = 0; index < list.size(); ++index) {
      if (outcomes[index].kind == kDone) used.insert(use_of(list[index]));
    }
  }
  EXPECT_THAT(used, testing::IsSupersetOf(every_use()));
  EXPECT_NE(match.state.out, 0U);
  EXPECT_EQ(broken_rule(match.data, match.state), std::nullopt);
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

TEST(FrontierBot, RaisesMoreGunsWithOreOpenGroundAndALongView) {
  const int at_best = gun_percent({{20, 20}, 100, 6}, 45);
  EXPECT_LT(gun_percent({{20, 4}, 100, 6}, 45), at_best);
  EXPECT_LT(gun_percent({{20, 20}, 40, 6}, 45), at_best);
  EXPECT_LT(gun_percent({{20, 20}, 100, 1}, 45), at_best);
  EXPECT_EQ(gun_percent({{20, 0}, 100, 6}, 45), 0);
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
    const KindSpec& spec = match.data.kinds[Kind::kInfantry];
    for (const PlaceId tile : std::span(tiles).first(static_cast<std::size_t>(soldiers))) {
      add_unit(state, {{}, Kind::kInfantry, Seat{0}, tile, spec.health, 0, spec.moves, home});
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
  while (!match.state.is_over && match.state.round <= 5) {
    match.play(match.state.seat == Seat{0} ? match.advice() : Commands{});
  }
  EXPECT_TRUE(match.state.is_out(Seat{1}));
}

}  // namespace
}  // namespace redoubt::frontier::bot
