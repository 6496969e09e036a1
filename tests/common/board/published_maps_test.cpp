// What maps made from survey data have, in small. tests/maps/public.py checks real ones.
#include <set>

#include <gmock/gmock.h>

#include "tests/common/board/tracing.hpp"

namespace redoubt {
namespace {

std::set<std::string> borders_by_name(const Imported& map) {
  std::set<std::string> found;
  for (std::size_t place = 0; place < map.names.size(); ++place) {
    for (const auto next : map.borders.neighbours[place]) {
      if (map.names[place] < map.names[next])
        found.insert(map.names[place] + "/" + map.names[next]);
    }
  }
  return found;
}

TEST(PublishedMaps, StatesHaveExactlyTheirRealBorders) {
  // Four states meet at a point, one lies on both sides of a lake, one is a chain of islands, and
  // the borders are rounded differently on their two sides.
  const std::string states = R"(
    <path id="NW" name="Norwest" d="m0,0 h100 l-2.31,48.72 2.31,51.28 H0z"/>
    <path id="NE" name="Noreast" d="m100,0 h100 v100 H100 l-2.3,-51.3z"/>
    <path id="SW" name="Souwest" d="m0,100.02 h100 v100 H0z"/>
    <path id="SE" name="Soueast" d="m100.01,100 h100 v100 h-100z"/>
    <path id="LK" name="Lakeland" d="m200,0 h80 v60 h-80z m0,140 h80 v60 h-80z"/>
    <path id="IS" name="Isles" d="m20,240 h30 v20 h-30z m45,5 h20 v20 h-20z"/>)";
  std::string svg = svg_of(states);
  EXPECT_THAT(import_bytes(svg).names, testing::Contains("Lakeland"));
  // The ids become the names once the `name` attributes are gone.
  for (auto at = svg.find("name="); at != std::string::npos; at = svg.find("name=")) svg[at] = 'N';
  const auto map = import_bytes(svg);
  EXPECT_THAT(map.names, testing::UnorderedElementsAre("NW", "NE", "SW", "SE", "LK", "IS"));
  EXPECT_THAT(borders_by_name(map),
              testing::UnorderedElementsAre("NE/NW", "NW/SW", "NE/SE", "SE/SW", "LK/NE", "LK/SE"));
}

TEST(PublishedMaps, TinyCitiesInsideACountyArePlacesThatBorderItAndEachOther) {
  const auto map = import_body(R"(
    <path id="c1" fill-rule="evenodd" d="M0,0h40v40H0z M20,20h3v2h-3z"><title>Ash, VA</title></path>
    <path id="c2" d="M20,20h2v2h-2z"><title>Elm, VA</title></path>
    <path id="c3" d="M22,20h1v2h-1z"><title>Elm Park, VA</title></path>
    <path id="c4" d="M40,0h40v40H40z"><title>Ash, MD</title></path>)");
  EXPECT_THAT(map.findings.errors, testing::IsEmpty());
  EXPECT_THAT(borders_by_name(map),
              testing::UnorderedElementsAre("Ash, MD/Ash, VA", "Ash, VA/Elm, VA",
                                            "Ash, VA/Elm Park, VA", "Elm Park, VA/Elm, VA"));
}

}  // namespace
}  // namespace redoubt
