// TripleA's maps, GeoJSON and globes.
#include <map>

#include <fmt/core.h>
#include <minizip/zip.h>
#include <nlohmann/json.hpp>

#include "common/board/board_file.hpp"
#include "common/board/board_shapes.hpp"
#include "common/geometry/outline.hpp"
#include "tests/client/mapper/map_tool.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Files = std::map<std::string, std::string>;

/// Fen and Peak touch but have no connection, Fen and Cay have one though they are far apart, and
/// Cay lies in the Sound.
constexpr auto kPolygons =
    "Fen & b  <  (0,0) (100,0) (100,100) (0,100) > \r\n"
    "Peak  <  (100,0) (200,0) (200,100) (100,100) >\r\n\r\n"
    "Sound  <  (200,0) (500,0) (500,100) (200,100) >\r\n"
    "Cay  <  (330,30) (370,30) (370,70) (330,70) >  <  (400,40) (410,40) (410,50) >\r\n"
    "Unused  <  (0,200) (9,200) (9,209) >";

std::string game_xml(const std::string& name, const std::string& more = "") {
  return "<?xml version='1.0'?><!DOCTYPE game SYSTEM 'game.dtd'>\n<game><info name='" + name +
         R"('/>
<variableList><variable name="high"><element name="$high$"/><element name="Peak"/></variable></variableList>
<map><territory name="Fen &amp; b"/><territory name="Peak"/><territory name="Sound" water="true"/>
<territory name="Cay"/><connection t1="Cay" t2="Fen &amp; b"/><connection t1="Sound" t2="Cay"/>
<connection t1="Cay" t2="Sound"/><connection t1="Peak" t2="Sound"/>)" +
         more + R"(</map><attachmentList>
<attachment attachTo="@high@" foreach="$high$"><option name="isImpassable" value="true"/></attachment>
</attachmentList></game>)";
}

class OtherMaps : public MapTool {
 protected:
  std::filesystem::path as_folder(const Files& files) const {
    for (const auto& [name, bytes] : files) folder.write("map/" + name, bytes);
    return folder.path() / "map";
  }

  std::filesystem::path as_zip(const Files& files) const {
    const auto path = folder.path() / "map.zip";
    zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : files) {
      zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                          1);
      zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
      zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return path;
  }

  int import(const std::filesystem::path& source, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"import", source, "--out", board, "--json"});
    return run(std::move(flags));
  }

  pb::Board imported() const { return load_board(board + ".toml"); }

  /// Each place is a name and a ring of positions.
  int import_features(const std::vector<std::pair<std::string, std::string>>& places) {
    std::string features;
    for (const auto& [name, ring] : places) {
      features += fmt::format(
          R"({}{{"type":"Feature","properties":{{"code":"x","NAME_1":"{}"}},"geometry":{{"type":"Polygon","coordinates":[{}]}}}})",
          features.empty() ? "" : ",", name, ring);
    }
    return import(folder.write("map.geojson",
                               R"({"type":"FeatureCollection","features":[)" + features + "]}"));
  }

  Files isles{{"isles-master/map/polygons.txt", kPolygons},
              {"isles-master/map/games/isles.xml", game_xml("Isles")}};
};

TEST_F(OtherMaps, ATripleaMapHasItsOwnLinksSeasAndImpassablePlacesAsAFolderOrAZip) {
  for (const auto& source : {as_folder(isles), as_zip(isles)}) {
    ASSERT_EQ(import(source), 0) << log;
    EXPECT_EQ(nlohmann::json::parse(out)["places"][0],
              nlohmann::json::parse(R"({"id":0,"name":"Fen & b","area":10000,"neighbours":[3]})"));
    const pb::Board map = imported();
    EXPECT_EQ(map.name(), "Isles");
    EXPECT_EQ(map.game(), "conquest");
    ASSERT_EQ(map.places_size(), 4);
    EXPECT_THAT(map.places(2).links(), ElementsAre(1, 3));
    EXPECT_EQ(map.places(1).terrain(), "impassable");
    EXPECT_EQ(map.places(2).terrain(), "sea");
    EXPECT_FALSE(
        Outline(shape_of(map.places(2).shape())).contains(point_of(map.places(3).centre())));
    EXPECT_EQ(run({"check", board}), 0) << out;
  }
}

TEST_F(OtherMaps, OfATripleaMapsGamesTheFirstWithEveryShapeIsTakenUnlessAnotherIsNamed) {
  isles["isles-master/map/games/big.xml"] =
      game_xml("Greater Isles", "<territory name='Atlantis'/>");
  ASSERT_EQ(import(as_zip(isles)), 0) << log;
  EXPECT_EQ(nlohmann::json::parse(out)["layer"], "Isles");
  ASSERT_EQ(import(as_zip(isles), {"--layer", "big"}), 0) << log;
  EXPECT_THAT(log, testing::AllOf(HasSubstr("'Atlantis' has no outline"),
                                  HasSubstr("The earlier board is kept")));
  EXPECT_EQ(imported().places(4).name(), "Atlantis");
  EXPECT_EQ(import(as_zip(isles), {"--layer", "Isle"}), 1);
  EXPECT_THAT(log, HasSubstr("Did you mean 'Isles'"));
}

TEST_F(OtherMaps, ATripleaMapThatIsBrokenOrPastALimitIsRefusedByName) {
  const auto repeated = [](const std::string& text, int count) {
    std::string all;
    for (int number = 0; number < count; ++number) all += fmt::format(fmt::runtime(text), number);
    return all;
  };
  const auto expect_refusal = [&](const std::string& name, const std::string& bytes,
                                  const char* cause) {
    Files files = isles;
    files["isles-master/map/" + name] = bytes;
    EXPECT_EQ(import(as_zip(files)), 1);
    EXPECT_THAT(log, HasSubstr(cause));
  };
  const std::string xml = "games/isles.xml";
  expect_refusal("polygons.txt", "Fen < (1,2) >\r\nPeak < (1,x) >",
                 "polygons.txt:2: Expected a number");
  expect_refusal(xml, game_xml("I", "<connection t1='Cay' t2='Mu'/>"),
                 "isles.xml:6: The connection names 'Mu'");
  expect_refusal(xml, "<game>", "not valid XML");
  expect_refusal(xml, "<notes/>", "No XML file in it lists");
  expect_refusal(xml, repeated("<a>", 99) + repeated("</a>", 99), "limit of 64 levels");
  expect_refusal(xml, game_xml("I", repeated("<territory name='{}'/>", 20'000)),
                 "limit of 20000 places");
  expect_refusal(xml, std::string(2'000'001, '<'), "limit of 2000000 tags");
  expect_refusal("bomb.xml", std::string(kLargestFile + 1, ' '),
                 "bomb.xml has 33554433 bytes; the limit");
  expect_refusal(repeated("a/", 20) + "tile.png", "", "limit of 16 levels");
  for (int number = 0; number < 200; ++number) isles[fmt::format("{}.xml", number)];
  expect_refusal("tile.png", "", "limit of 200 files to read");
  EXPECT_EQ(import(folder.write("cut.zip", read_file(folder.path() / "map.zip").substr(0, 900))),
            1);
  EXPECT_THAT(log, HasSubstr("not a zip file, or it is cut short"));
  EXPECT_FALSE(exists(folder.path() / "boards"));
}

TEST_F(OtherMaps, NoPathInAnArchiveOrLinkInAFolderIsFollowed) {
  const auto outside = folder.write("outside/polygons.txt", kPolygons);
  const auto map = as_folder({{"games/isles.xml", game_xml("Isles")}});
  create_symlink(outside, map / "polygons.txt");
  create_directory_symlink(outside.parent_path(), map / "more");
  EXPECT_EQ(import(map), 1);
  EXPECT_THAT(log, HasSubstr("There is no polygons.txt"));

  const auto absolute = folder.path() / "escaped.xml";
  isles[absolute] = isles["../escaped.xml"] = isles["../boards/escaped.xml"] = "<notes/>";
  ASSERT_EQ(import(as_zip(isles)), 0) << log;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
    EXPECT_NE(entry.path().filename(), "escaped.xml");
}

TEST_F(OtherMaps, GeoJsonOverTheDateLineStaysTogetherWithNorthUpAndTrueAreas) {
  ASSERT_EQ(import_features({{"West", "[[160,0],[170,0],[170,10],[160,10],[160,0]]"},
                             {"Over", "[[170,0],[-180,0],[-170,0],[-170,10],[170,10],[170,0]]"},
                             {"East", "[[-170,0],[-160,0],[-160,10],[-170,10],[-170,0]]"},
                             {"West", "[[160,55],[170,55],[170,65],[160,65],[160,55]]"}}),
            0)
      << log;
  const pb::Board map = imported();
  EXPECT_THAT(map.places(1).links(), ElementsAre(0, 2));
  EXPECT_EQ(map.places(3).name(), "West (2)");
  EXPECT_EQ(nlohmann::json::parse(out)["places"][3]["name"], "West (2)");
  EXPECT_LT(map.places(0).centre().x(), map.places(1).centre().x());
  EXPECT_LT(map.places(1).centre().x(), map.places(2).centre().x());
  EXPECT_LT(map.places(3).centre().y(), map.places(0).centre().y());
  EXPECT_NEAR(area(shape_of(map.places(3).shape())) / area(shape_of(map.places(0).shape())), 0.5,
              0.03);
}

TEST_F(OtherMaps, GeoJsonOfAWholeWorldLinksAcrossItsEdgeAndRoundItsPole) {
  ASSERT_EQ(import_features({{"A", "[[-180,-60],[-60,-60],[-60,20],[-180,20]]"},
                             {"B", "[[-60,-60],[60,-60],[60,20],[-60,20]]"},
                             {"C", "[[60,-60],[180,-60],[180,20],[60,20]]"},
                             {"Pole", "[[0,-60],[120,-60],[-120,-60],[0,-60]]"}}),
            0)
      << log;
  const pb::Board map = imported();
  EXPECT_THAT(map.places(0).links(), ElementsAre(1, 2, 3));
  EXPECT_THAT(map.places(3).links(), ElementsAre(0, 1, 2));
  EXPECT_GT(map.places(3).centre().y(), map.places(0).centre().y());
}

TEST_F(OtherMaps, GeoJsonFeaturesAreLinkedByAnySharedEdgeButNotByACorner) {
  ASSERT_EQ(import_features({{"A", "[[0,0],[1,0],[1,0.999],[1,1],[0,1]]"},
                             {"B", "[[1,0.999],[2,0.999],[2,2],[1,2],[1,1]]"},
                             {"C", "[[2,2],[3,2],[3,3],[2,3]]"}}),
            0)
      << log;
  EXPECT_THAT(imported().places(1).links(), ElementsAre(0));
}

TEST_F(OtherMaps, GeoJsonThatCannotBeUsedSaysWhy) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"{\n,}", "line 2"},
           {R"({"type":"Topology"})", "TopoJSON"},
           {std::string(100, '['), "limit of 64 levels"},
           {R"({"type":"Feature","geometry":{"type":"Point","coordinates":[1,2]}})",
            "No feature has a polygon"},
           {R"({"type":"Feature","geometry":{"type":"Polygon","coordinates":[[["1","2"]]]}})",
            "Feature 1: A position"}}) {
    EXPECT_EQ(import(folder.write("map.json", text)), 1);
    EXPECT_THAT(log, testing::AllOf(HasSubstr("map.json"), HasSubstr(cause)));
  }
}

TEST_F(OtherMaps, AGlobeIsWrittenAsASheetThatLoadsAndIsChecked) {
  ASSERT_EQ(run({"generate", "globe", "--places", "100", "--seed", "4", "--out", board, "--json"}),
            0)
      << log;
  EXPECT_EQ(nlohmann::json::parse(out)["place_count"], 92);
  EXPECT_EQ(imported().globe_divisions(), 3U);
  EXPECT_EQ(run({"check", board}), 0) << out;
  folder.write("boards/isles.toml", "globe = ['One', '']");
  EXPECT_EQ(run({"check", board}), 1);
  EXPECT_THAT(out, HasSubstr("lists 2 tiles. The nearest that a globe can have is 42"));
  EXPECT_EQ(run({"generate", "globe", "--game", "invasion", "--out", board}), 1);
}

TEST_F(OtherMaps, ADrawingFullOfDecorationGetsAShortReportThatNamesItsLikelyLayer) {
  std::string trees;
  for (int tree = 0; tree < 60; ++tree)
    trees += fmt::format("<circle id='Tree{}' cx='{}' cy='50' r='1'/>", tree, 5 + 3 * tree);
  const std::string svg =
      "<svg><g id='Shires'><rect id='A' width='100' height='100'/><rect id='B' x='100' width='100' "
      "height='100'/></g><g id='Trees'>" +
      trees + "</g></svg>";
  ASSERT_EQ(import_svg(svg), 0) << log;
  EXPECT_LT(std::ranges::count(log, '\n'), 25);
  EXPECT_THAT(log, testing::AllOf(HasSubstr("40 more warnings"), HasSubstr("likely on 'Shires'")));
  std::filesystem::remove(board + ".toml");
  ASSERT_EQ(import_svg(svg, {"--guess-layer"}), 0) << log;
  EXPECT_EQ(imported().places_size(), 2);
}

}  // namespace
}  // namespace redoubt
