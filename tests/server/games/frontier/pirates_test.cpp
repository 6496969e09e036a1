#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::Contains;
using testing::Each;
using testing::Gt;
using testing::IsEmpty;
using testing::Not;

class Pirates : public Campaign {
 protected:
  static constexpr PlaceId kCamp = at(9);

  Pirates() {
    HexMap map = plain_map();
    map.rules = "camps = [\"J3\"]\n" + map.rules;
    begin(map);
    simplify();
    data.pirates.value().first_round = 1;
    rules = data.pirates.value();
  }

  std::ptrdiff_t pirates() const { return std::ranges::count(state.units, kNobody, &Unit::owner); }

  PirateRules rules;
};

TEST_F(Pirates, ACampSendsOutAFewAsRoundsEnd) {
  play({});
  EXPECT_EQ(pirates(), 0);
  play({});
  EXPECT_EQ(pirates(), 1);
  bury(at(5), Resource::kOre);
  put(kBlue, Kind::kExtractor, at(5));
  for (int turn = 0; turn < (rules.raiders + 1) * rules.every; ++turn) round();
  EXPECT_EQ(pirates(), rules.raiders);
}

TEST_F(Pirates, AttackUnitsWithinRangeOfTheirCampOnly) {
  const PieceId far = put(kGold, Kind::kInfantry, at(10 + rules.range));
  round();
  round();
  EXPECT_EQ(unit(far, kGold).health, spec(Kind::kInfantry).health);
  const PieceId near = put(kBlue, Kind::kInfantry, at(6));
  round();
  EXPECT_EQ(unit(near).health, spec(Kind::kInfantry).health - spec(Kind::kPirate).damage);
  EXPECT_THAT(news(kBlue), Contains(testing::StartsWith("Pirate hits Blue Infantry")));
}

TEST_F(Pirates, RobAnExtractorThatTheyStandOn) {
  bury(at(5), Resource::kOre);
  put(kBlue, Kind::kExtractor, at(5));
  round();
  EXPECT_EQ(province().stock.ore,
            20 + data.centre_yield.ore + data.extractor_yield - rules.plunder);
  EXPECT_THAT(news(kBlue), Contains(testing::StartsWith("Pirates take")));
}

TEST_F(Pirates, DrawAGarrisonsFireEachTimeTheyRob) {
  data.pirates.value().range = 7;
  data.kinds[Kind::kCentre].damage = 1;
  bury(at(3), Resource::kOre);
  put(kBlue, Kind::kExtractor, at(3));
  const PieceId pirate =
      add_unit(state, fresh_unit(data, {Kind::kPirate}, kNobody, at(3), kCamp)).id;
  round();
  round();
  EXPECT_EQ(unit(pirate, kNobody).health, spec(Kind::kPirate).health - 2);
}

TEST_F(Pirates, DrawWatchFire) {
  const PieceId gun = put(kBlue, Kind::kGun, at(5));
  round({order(kWatch, gun)});
  EXPECT_THAT(news(kBlue), Contains(testing::StartsWith("Blue Gun hits Pirate")));
}

TEST_F(Pirates, KeepSettlersOutUntilTheCampFallsAndThenLeaveLoot) {
  const PieceId settler = put(kBlue, Kind::kSettler, at(6));
  const PieceId gun = put(kBlue, Kind::kGun, at(6, 1));
  EXPECT_EQ(refusal({order(kFound, settler)}), "pirates");
  add_unit(state, fresh_unit(data, {Kind::kPirate}, kNobody, at(11), kCamp));
  building(kCamp).garrison = 1;
  act({attack_order(gun, kCamp)});
  EXPECT_EQ(province().stock, (Goods{20, 20} + rules.loot));
  EXPECT_EQ(pirates(), 0);
  EXPECT_EQ(refusal({order(kFound, settler)}), "");
}

TEST_F(Pirates, HoldTheRicherRegionsOfAGeneratedMapAwayFromEveryStart) {
  begin(pb::Board(), {{"open_map", 1}});
  IdVector<RegionId, int> levels(state.land->names.size());
  for (const Deposit& each : state.land->deposits)
    levels[state.region_of(each.place)] += each.level;
  std::vector<int> camped;
  for (const Building& each : state.buildings) {
    if (each.kind != Kind::kCamp) continue;
    camped.push_back(levels[state.region_of(each.place)]);
    for (const Province& start : state.provinces)
      EXPECT_GE(data.grid.distance(start.centre, each.place), rules.apart);
  }
  std::ranges::sort(levels);
  EXPECT_THAT(camped, Not(IsEmpty()));
  EXPECT_THAT(camped, Each(Gt(levels[static_cast<RegionId>(levels.size() / 3)])));
}

}  // namespace
}  // namespace redoubt::frontier
