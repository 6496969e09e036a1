#include "common/base/files.hpp"
#include "proto/board.pb.h"
#include "server/games/frontier/game.hpp"
#include "server/games/frontier/save.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

using Starting = Scene;

std::shared_ptr<const Rules> generated(const Settings& settings,
                                       const std::string& rules = shipped_rules()) {
  const pb::Board none;
  const pb::Board board = entry().generate(GameSource(rules, "rules.toml", none, settings));
  return entry().build(GameSource(rules, "rules.toml", board, settings));
}

Step first_step(const Settings& settings, std::uint32_t roll) {
  Dice dice([roll](const Stream&, std::uint32_t, std::uint32_t) { return roll; });
  return generated(settings)->setup(dice);
}

TEST(Generating, ASecretMapComesFromRollsThatOnlyTheRefereeHears) {
  const Step step = first_step({{"seed", 5}}, 2);
  EXPECT_EQ(step.state->encode(), first_step({{"seed", 6}}, 2).state->encode());
  EXPECT_NE(step.state->encode().table("places"),
            first_step({{"seed", 5}}, 3).state->encode().table("places"));
  for (const Announcement& each : step.events)
    EXPECT_EQ(each.event.rolls.empty(), each.audience != Audience());
}

TEST(Generating, AnOpenMapComesFromItsSeedAndASecretOnesSeedMakesItAgain) {
  EXPECT_EQ(
      first_step({{"open_map", 1}, {"seed", 1'00001'00001}}, 9).state->encode().table("places"),
      first_step({}, 2).state->encode().table("places"));
}

TEST(Generating, EachFactionStartsWithACentreAndItsUnits) {
  const Step step = first_step({{"factions", 6}, {"shape", 2}}, 4);
  EXPECT_EQ(step.state->broken_invariant(), std::nullopt);
  for (const Seat seat : IdRange<Seat>(6))
    EXPECT_EQ(std::ranges::count(step.state->present(seat).pieces, seat, &PieceView::owner), 5);
}

TEST(Generating, SettingsThatNoMapCanMeetAreRefused) {
  EXPECT_THROW(generated({{"least_region", 100}, {"most_region", 20}}), InputError);
}

TEST(Generating, AMistakeInTheDataIsRefusedByLine) {
  for (const auto& [right, wrong] : {std::pair("healing = 2", "heeling = 2"),
                                     {"range = 6", "range = 60"},
                                     {"\"settler\", ", "\"farm\", "},
                                     {"moves = 6", "moves = 1"},
                                     {"routed = 9", "routed = 2"},
                                     {"stops =", "heals ="},
                                     {"grass = 0,", "grass = 1,"},
                                     {"nerve =", "nerves ="},
                                     {"weights = [", "weights = [0, "},
                                     {"columns = 30", "columns = 3"}}) {
    std::string rules = shipped_rules();
    rules.replace(rules.find(right), std::string_view(right).size(), wrong);
    EXPECT_THAT([&] { generated({}, rules); }, ThrowsMessage<InputError>(HasSubstr("rules.toml:")));
  }
}

TEST_F(Starting, AnEditedMapBringsItsOwnFactionsAndPieces) {
  HexMap map = plain_map();
  map.rules.clear();
  map.starts.push_back({at(9), kBlue, "gun"});
  begin(map);
  EXPECT_EQ(catalogue.sides_size(), 2);
  EXPECT_EQ(std::ranges::count(state.units, kBlue, &Unit::owner), 1);
  EXPECT_EQ(std::ranges::count(state.units, kGold, &Unit::owner), std::ssize(data.start_units));
}

TEST_F(Starting, TheDataOfTheFirstReleaseHasNoneOfTheLaterSystems) {
  EXPECT_FALSE(data.morale || data.pirates || data.supply || data.deposits || data.has_copper);
  EXPECT_EQ(data.recruits().size(), 5);
  EXPECT_EQ(catalogue.kinds_size(), 11);
  EXPECT_EQ(refusal({choose_order(1)}), "faction_fixed");
  EXPECT_EQ(refusal({train_order(kBlueCentre, Kind::kInfantry, Kit::kArmour)}), "unknown_kind");
  const PieceId scout = put(kBlue, Kind::kScout, at(20));
  act({move_order(scout, at(21))});
  EXPECT_EQ(unit(scout).health, data.kinds[Kind::kScout].health);
}

TEST_F(Campaign, ABoardWithTheTablesOfTheFirstReleaseStillLoadsAndAnEmptyTableIsOff) {
  HexMap map = plain_map();
  map.rules = "morale = {}\n" + first_rules();
  begin(map);
  EXPECT_FALSE(data.has({Kind::kDirigible}));
  EXPECT_FALSE(data.morale);
  EXPECT_TRUE(data.has({Kind::kInfantry, Kit::kMedic}));
}

TEST_F(Starting, AnEditedMapThatBreaksARuleIsRefusedByTile) {
  const auto with = [&](const char* kind) {
    return [this, kind] {
      HexMap map = plain_map();
      map.starts.push_back({at(3), kGold, kind});
      begin(map);
    };
  };
  EXPECT_THAT(with("farm"), ThrowsMessage<InputError>(HasSubstr("D3")));
  EXPECT_THAT(with("centre"), ThrowsMessage<InputError>(HasSubstr("D3")));
  EXPECT_THAT(with("dragon"), ThrowsMessage<InputError>(HasSubstr("D3")));
}

TEST_F(Campaign, ASaveWithAnyCellChangedIsRefusedOrSafeToPlayOn) {
  const PieceId sapper = put(kBlue, Kit::kSapper, at(4));
  put(kBlue, Kind::kDirigible, at(4, 1));
  act({order(kLayTrap, sapper, at(5)), order(kBoard, put(kBlue, Kind::kGun, at(5, 1)), at(4, 1))});
  const PieceId worker = put(kBlue, Kind::kWorker, at(14));
  put(kBlue, Kind::kCentre, at(9));
  put(kBlue, Kind::kScout, at(17));
  act({build_order(worker, at(3), Kind::kFarm), train_order(kBlueCentre, Kind::kScout),
       exchange_order(kBlueCentre, at(9), Resource::kOre, 1)});
  const Save good = save_of(state);
  int refused = 0;
  for (const auto& [name, table] : good.tables) {
    for (std::size_t cell = 0;
         cell < std::min<std::size_t>(table.cells.size(), name == "pieces" ? 250 : 30); ++cell) {
      for (const std::int64_t value : {-2, 0, 6}) {
        Save save = good;
        save.tables[name].cells[cell] = value;
        try {
          state = state_of(data, save);
        } catch (const DamagedSave&) {
          ++refused;
          continue;
        }
        EXPECT_FALSE(view().places.empty());
        play({});
      }
    }
  }
  EXPECT_GT(refused, 200);
}

}  // namespace
}  // namespace redoubt::frontier
