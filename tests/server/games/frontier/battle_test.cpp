#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/victory.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Each;
using testing::IsEmpty;
using testing::Not;

class Battles : public Campaign {
 protected:
  void start(Mode mode) {
    begin(pb::Board(), {{"mode", index_of(mode)}, {"open_map", 1}});
    for (const Seat seat : {kAttacker, kDefender}) flags[index_of(seat)] = flag_of(state, seat);
  }

  Command buy(Kind kind, Kit kit = Kit::kNone) const {
    return train_order(flags[index_of(state.seat)], kind, kit);
  }

  /// One infantry each.
  void muster() {
    play({buy(Kind::kInfantry)});
    play({buy(Kind::kInfantry)});
  }

  PlaceId free_tile_beside(PlaceId tile) const {
    const auto tiles = data.grid.neighbours(tile);
    return *std::ranges::find_if(tiles, [&](PlaceId each) {
      return each != kNowhere && is_passable(state.land->terrain[each]) &&
             unit_at(state, each) == nullptr;
    });
  }

  std::string result() const { return state.is_over ? result_of(data, state, catalogue).text : ""; }

  std::array<PlaceId, 2> flags{};
  PieceId first{kFirstUnit};
};

TEST_F(Battles, HaveTwoSidesASmallKnownMapAndNoEconomy) {
  start(Mode::kMeeting);
  EXPECT_EQ(catalogue.sides_size(), 2);
  EXPECT_EQ(view().places.size(), data.grid.size());
  EXPECT_LT(data.grid.size(), 400);
  EXPECT_THAT(state.provinces, IsEmpty());
  EXPECT_THAT(state.land->deposits, IsEmpty());
  for (const pb::Setting& each : catalogue.settings())
    EXPECT_EQ(each.is_unused(),
              each.key() != "mode" && each.key() != "open_map" && each.key() != "seed")
        << each.key();
}

TEST_F(Battles, ASquadAndItsKitsAreBoughtFromABudget) {
  start(Mode::kMeeting);
  const int price = price_of(data, {Kind::kInfantry, Kit::kArmour});
  EXPECT_GT(price, price_of(data, {Kind::kInfantry}));
  Commands squad(static_cast<std::size_t>(budget_left(data, state, kAttacker) / price),
                 buy(Kind::kInfantry, Kit::kArmour));
  EXPECT_EQ(refusal(squad), "");
  squad.push_back(squad[0]);
  EXPECT_EQ(refusal(squad), "over_budget");
  squad.insert(squad.end() - 1, order(kCancel, first));
  EXPECT_EQ(refusal(squad), "");
  EXPECT_EQ(refusal({buy(Kind::kSettler)}), "unknown_kind");
}

TEST_F(Battles, UnitsAreSetUpNearTheFlagUnseenAndDoNothingElseUntilBothAreReady) {
  start(Mode::kMeeting);
  const PlaceId post = free_tile_beside(flags[0]);
  EXPECT_EQ(refusal({buy(Kind::kScout), move_order(first, flags[1])}), "outside_zone");
  EXPECT_EQ(refusal({buy(Kind::kScout), order(kWatch, first)}), "mustering");
  play({buy(Kind::kScout), move_order(first, post)});
  EXPECT_EQ(unit(first).place, post);
  EXPECT_EQ(view(kDefender).pieces.size(), 2);
  play({buy(Kind::kGun)});
  EXPECT_EQ(refusal({order(kWatch, first)}), "");
  EXPECT_EQ(refusal({buy(Kind::kScout)}), "wrong_piece");
  EXPECT_EQ(state.round, 1);
}

TEST_F(Battles, ASideThatBuysNoWeaponGetsTheStandardSquad) {
  start(Mode::kMeeting);
  play({buy(Kind::kDirigible)});
  EXPECT_LT(budget_left(data, state, kAttacker), price_of(data, {Kind::kInfantry}));
  EXPECT_TRUE(has_armed_units(data, state, kAttacker));
}

TEST_F(Battles, OnlyTheDefenderOfAnAssaultLaysTrapsFirstAndItBeginsOnWatch) {
  start(Mode::kAssault);
  const auto lay_beside = [&](PlaceId flag) {
    return order(kLayTrap, building_handle(flag), free_tile_beside(flag));
  };
  EXPECT_EQ(refusal({lay_beside(flags[0])}), "no_traps");
  play({buy(Kind::kInfantry)});
  play({lay_beside(flags[1]), buy(Kind::kInfantry)});
  ASSERT_THAT(state.traps, Not(IsEmpty()));
  EXPECT_FALSE(shows(kAttacker, trap_handle(state.traps[0].place)));
  EXPECT_TRUE(unit(first, kDefender).is_watching);
}

TEST_F(Battles, TheAttackerWinsOnTheFlagButNotByFlyingOverIt) {
  start(Mode::kAssault);
  muster();
  unit(first, kDefender).place = free_tile_beside(flags[0]);
  const PieceId ship = put(kAttacker, Kind::kDirigible, free_tile_beside(flags[1]));
  const PlaceId beside = unit(ship).place;
  act({move_order(ship, flags[1])});
  EXPECT_EQ(result(), "");
  act({move_order(ship, beside)});
  act({move_order(put(kAttacker, Kind::kScout, free_tile_beside(flags[1])), flags[1])});
  EXPECT_EQ(result(), "Blue reached the flag, and wins.");
}

TEST_F(Battles, TheDefenderWinsAfterThirtyRounds) {
  start(Mode::kAssault);
  muster();
  for (int turn = 1; turn < 30; ++turn) round();
  EXPECT_EQ(result(), "");
  round();
  EXPECT_EQ(result(), "Gold held its flag, and wins.");
}

TEST_F(Battles, TheLastSideStandingWinsAMeeting) {
  start(Mode::kMeeting);
  muster();
  Unit& gold = unit(first, kDefender);
  gold.health = 1;
  gold.place = free_tile_beside(flags[0]);
  state.memories[kAttacker].sight.add(gold.place);
  act({attack_order(first, gold.place)});
  EXPECT_EQ(result(), "Blue is the last side standing, and wins.");
}

TEST_F(Battles, AMeetingThatRunsOutOfRoundsGoesToTheDearerSquad) {
  start(Mode::kMeeting);
  play({buy(Kind::kScout)});
  play({buy(Kind::kGun)});
  while (!state.is_over) round();
  EXPECT_THAT(result(), testing::StartsWith("Gold wins"));
}

TEST_F(Battles, TheWeatherThatTheyBeginInPrevails) {
  weather_roll = 100;
  start(Mode::kMeeting);
  muster();
  std::vector<Weather> later;
  for (const std::uint32_t roll :
       {100U, 100U + static_cast<std::uint32_t>(data.battle.value().prevailing)}) {
    weather_roll = roll;
    round();
    later.push_back(state.weather);
  }
  EXPECT_THAT(later, Each(Weather::kNight));
}

}  // namespace
}  // namespace redoubt::frontier
