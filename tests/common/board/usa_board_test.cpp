#include <map>
#include <set>

#include <gmock/gmock.h>

#include "common/board/board_file.hpp"
#include "common/board/board_shapes.hpp"
#include "common/geometry/outline.hpp"
#include "common/geometry/polygons.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::UnorderedElementsAre;

std::filesystem::path usa_file() { return shipped_data() / "games/invasion/boards/usa.toml"; }

bool has_city(const pb::BoardPlace& place) {
  return std::ranges::count(place.features(), "city", &pb::Feature::kind) > 0;
}

TEST(UsaBoard, LoadsWithNothingWrongAndTheSameEachTime) {
  Findings findings;
  const pb::Board board = inspect_board(usa_file(), findings);
  EXPECT_THAT(findings.errors, IsEmpty());
  EXPECT_THAT(findings.warnings, IsEmpty());
  EXPECT_EQ(board.game(), "invasion");
  EXPECT_EQ(board.width(), 20'000);
  EXPECT_EQ(board.SerializeAsString(), load_board(usa_file()).SerializeAsString());
}

TEST(UsaBoard, HasItsRegionsMountainsResourcesZonesAndScenery) {
  const pb::Board board = load_board(usa_file());
  std::map<std::string, int> regions, terrains, features, zones, scenery;
  for (const auto& place : board.places()) {
    ++(place.zone().empty() ? regions[place.region()] : zones[place.zone()]);
    if (!place.terrain().empty()) ++terrains[place.terrain()];
    for (const auto& feature : place.features()) ++features[feature.kind()];
  }
  for (const auto& each : board.scenery()) ++scenery[each.kind()];
  EXPECT_THAT(regions,
              UnorderedElementsAre(Pair("West", 16), Pair("Rockies", 17), Pair("Plains", 19),
                                   Pair("South", 22), Pair("East", 19)));
  EXPECT_THAT(terrains, ElementsAre(Pair("mountain", 25)));
  EXPECT_THAT(features,
              ElementsAre(Pair("city", 30), Pair("farm", 10), Pair("mineral", 9), Pair("oil", 7)));
  EXPECT_THAT(zones, ElementsAre(Pair("east", 6), Pair("south", 6), Pair("west", 6)));
  EXPECT_THAT(scenery, ElementsAre(Pair("land", 2), Pair("water", 5)));
}

TEST(UsaBoard, HasThirtyCitiesInTerritoriesOfTheirOwnNames) {
  const pb::Board board = load_board(usa_file());
  std::vector<std::string> cities;
  for (const auto& place : board.places()) {
    const Outline outline(shape_of(place.shape()));
    for (const auto& feature : place.features()) {
      EXPECT_TRUE(outline.contains(point_of(feature.at()))) << place.name();
      if (feature.kind() != "city") continue;
      EXPECT_EQ(feature.name(), place.name());
      cities.push_back(feature.name());
    }
  }
  EXPECT_THAT(cities,
              testing::UnorderedElementsAreArray(
                  {"Seattle",      "Portland",       "San Francisco", "Los Angeles",  "San Diego",
                   "Phoenix",      "Salt Lake City", "Denver",        "San Antonio",  "Dallas",
                   "Houston",      "New Orleans",    "Memphis",       "Kansas City",  "St. Louis",
                   "Minneapolis",  "Milwaukee",      "Chicago",       "Indianapolis", "Detroit",
                   "Cleveland",    "Pittsburgh",     "Buffalo",       "Boston",       "New York",
                   "Philadelphia", "Washington",     "Atlanta",       "Tampa",        "Miami"}));
}

TEST(UsaBoard, GivesEachInvaderAChainOfZonesAndAFairShareOfCities) {
  const pb::Board board = load_board(usa_file());
  std::map<std::string, std::set<std::string>> cities;
  std::map<std::string, int> zone_links;
  for (const auto& zone : board.places()) {
    if (zone.zone().empty()) continue;
    int landings = 0;
    for (const auto link : zone.links()) {
      const auto& next = board.places(static_cast<int>(link));
      ++(next.zone().empty() ? landings : zone_links[zone.zone() + " to " + next.zone()]);
      if (has_city(next)) cities[zone.zone()].insert(next.name());
    }
    EXPECT_GT(landings, 0) << zone.name();
  }
  EXPECT_THAT(zone_links, ElementsAre(Pair("east to east", 10), Pair("south to south", 10),
                                      Pair("west to west", 10)));
  EXPECT_THAT(cities["west"], ElementsAre("Los Angeles", "Portland", "San Diego", "San Francisco"));
  EXPECT_THAT(cities["south"], ElementsAre("Houston", "New Orleans", "Phoenix", "Tampa"));
  EXPECT_THAT(cities["east"], ElementsAre("Boston", "New York", "Philadelphia"));
}

TEST(UsaBoard, EveryPlaceCanBeReachedWithoutCrossingAZone) {
  const pb::Board board = load_board(usa_file());
  std::set<std::uint32_t> reached{0};
  for (std::vector<std::uint32_t> open{0}; !open.empty();) {
    const auto& place = board.places(static_cast<int>(open.back()));
    open.pop_back();
    if (!place.zone().empty()) continue;
    for (const auto link : place.links()) {
      if (reached.insert(link).second) open.push_back(link);
    }
  }
  EXPECT_EQ(std::ssize(reached), board.places_size());
}

TEST(UsaBoard, EveryPlaceIsOnePieceWithRoomForTokens) {
  const pb::Board board = load_board(usa_file());
  for (const auto& place : board.places()) {
    EXPECT_EQ(place.shape_size(), 1) << place.name();
    EXPECT_GT(inner_circle(shape_of(place.shape())).radius, 330) << place.name();
  }
}

}  // namespace
}  // namespace redoubt
