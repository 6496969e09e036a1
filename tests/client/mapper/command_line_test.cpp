#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "common/base/files.hpp"
#include "common/board/board_file.hpp"
#include "common/galaxy/galaxy.hpp"
#include "common/hex/hex_map.hpp"
#include "tests/client/mapper/map_tool.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

constexpr auto kPair = R"(<svg><g id="Land"><rect name="A &quot;\ &lt;b>" width="10" height="10"/>
<rect name="李雷" x="10" width="20" height="10"/></g></svg>)";

TEST_F(MapTool, FindsASheetWhoseEndingIsInCapitals) {
  ASSERT_EQ(import_svg(kPair), 0) << log;
  std::filesystem::rename(board + ".toml", board + ".TOML");
  EXPECT_EQ(run({"check", board + ".TOML"}), 0) << out << log;
}

TEST_F(MapTool, ImportPrintsPlacesAndWritesABoardThatPassesItsCheck) {
  ASSERT_EQ(import_svg(kPair, {"--json"}), 0) << log;
  const auto result = nlohmann::json::parse(out);
  EXPECT_EQ(result["places"][1],
            nlohmann::json::parse(R"({"id": 1, "name": "李雷", "area": 200, "neighbours": [0]})"));
  EXPECT_EQ(result["warnings"], nlohmann::json::array());
  for (const char* ending : {"", ".toml", ".svg"})
    EXPECT_EQ(run({"check", board + ending}), 0) << out;
  EXPECT_EQ(load_board(board + ".toml").places(0).name(), "A \"\\ <b>");
}

TEST_F(MapTool, CheckHasTheGameReadTheRules) {
  folder.write("boards/isles.svg", kPair);
  const std::string sheet =
      "game = 'invasion'\nfeatures.city = ['李雷']\nzones.west = ['A \"\\ <b>']\n";
  folder.write("boards/isles.toml", sheet);
  EXPECT_EQ(run({"check", board}), 0) << out;
  folder.write("boards/isles.toml", sheet + "[rules]\n\nrouns = 3\n");
  EXPECT_EQ(run({"check", board}), 1);
  EXPECT_THAT(out, testing::AllOf(HasSubstr("isles.toml:6"), HasSubstr("Did you mean 'rounds'")));
}

TEST_F(MapTool, TheStarterSheetKeepsTheFlagsAndListsWhatTheGameAllows) {
  ASSERT_EQ(import_svg(kPair, {"--layer", "Land", "--tolerance", "0.5", "--game", "Invasion"}), 0);
  EXPECT_THAT(read_file(board + ".toml"),
              testing::AllOf(HasSubstr("\nplaces = [\"Land\"]"), HasSubstr("\ntolerance = 0.5"),
                             HasSubstr("\noil = []")));
  EXPECT_EQ(run({"check", board}), 1);
  EXPECT_THAT(
      out, HasSubstr("isles.toml:3: A board for invasion needs at least 1 of the feature 'city'"));
}

TEST_F(MapTool, ImportingAgainKeepsTheSheetAndTheEarlierDrawing) {
  ASSERT_EQ(import_svg(kPair), 0);
  const std::string sheet = "# Mine\r\n[layers]\r\nplaces = ['New']\r\n";
  folder.write("boards/isles.toml", sheet);
  const std::string redrawn = "<svg><circle r='1'/><g id='New'><circle id='C' r='5'/></g></svg>";
  ASSERT_EQ(import_svg(redrawn), 0) << log;
  EXPECT_THAT(out, HasSubstr("Places: 1."));
  EXPECT_EQ(read_file(board + ".svg"), redrawn);
  EXPECT_EQ(read_file(board + ".svg.~1~"), kPair);
  EXPECT_EQ(import_svg(kPair, {"--layer", "Land"}), 1);
  EXPECT_THAT(log, HasSubstr("--layer differs"));
  EXPECT_EQ(read_file(board + ".toml"), sheet);
}

TEST_F(MapTool, WhatTheMakerWroteStillAppliesOnceThePlacesAreRedrawnInAnotherOrder) {
  ASSERT_EQ(import_svg(kPair), 0);
  std::string sheet = read_file(board + ".toml");
  sheet.insert(sheet.find("# North"), "East = ['李雷']  # Ask Zoë.\n");
  folder.write("boards/isles.toml", sheet);
  ASSERT_EQ(import_svg("<svg><rect id='李雷' width='9' height='9'/>"
                       "<rect id='New' x='9' width='9' height='9'/></svg>"),
            0);
  EXPECT_EQ(read_file(board + ".toml"), sheet);
  EXPECT_EQ(load_board(board + ".toml").places(0).region(), "East");
}

TEST_F(MapTool, TheToleranceFlagOverridesTheMeasuredOne) {
  constexpr auto kApart =
      "<svg><rect width='10' height='10'/><rect x='13' width='10' height='10'/></svg>";
  ASSERT_EQ(import_svg(kApart), 0);
  EXPECT_THAT(out, HasSubstr("Borders: 0,"));
  board += "-joined";
  ASSERT_EQ(import_svg(kApart, {"--tolerance", "3.5"}), 0);
  EXPECT_THAT(out, HasSubstr("Borders: 1, with gaps of up to 3.5."));
  EXPECT_EQ(load_board(board + ".toml").places(0).links_size(), 1);
}

TEST_F(MapTool, AFailedImportNamesTheCauseAndWritesNothing) {
  EXPECT_EQ(import_svg(kPair, {"--layer", "Lnad"}), 1);
  EXPECT_THAT(log, HasSubstr("Did you mean 'Land'?"));
  EXPECT_EQ(import_svg("<svg><circle r='1'/><path id='P' d='M0'/></svg>"), 1);
  EXPECT_THAT(log, HasSubstr("drawing.svg:1: 'P' was left out"));
  const auto huge = folder.write("huge.svg", "");
  resize_file(huge, kLargestFile + 1);
  EXPECT_EQ(run({"import", huge, "--out", board}), 1);
  EXPECT_THAT(log, testing::AllOf(HasSubstr("huge.svg"), HasSubstr("the limit is 33554432")));
  EXPECT_FALSE(exists(folder.path() / "boards"));
}

TEST_F(MapTool, CheckFailsForAnOverlapThatImportOnlyWarnsOf) {
  ASSERT_EQ(import_svg("<svg><circle id='A' r='5'/><circle id='B' cx='4' r='5'/></svg>"), 0);
  EXPECT_THAT(log, HasSubstr("'B' overlaps 'A'"));
  EXPECT_EQ(run({"check", board, "--json"}), 1);
  EXPECT_EQ(nlohmann::json::parse(out)["warnings"].size(), 1);
}

TEST_F(MapTool, RenderDrawsLinksAndKeepsNamesAsText) {
  ASSERT_EQ(import_svg(kPair), 0);
  const std::string file = folder.path() / "picture.svg";
  const auto count = [&](const char* query) {
    EXPECT_EQ(run({"render", board, "--out", file}), 0) << log;
    pugi::xml_document picture;
    EXPECT_TRUE(picture.load_file(file.c_str()));
    return picture.select_nodes(query).size();
  };
  EXPECT_EQ(count(R"(//text[. = 'A "\ <b>'])"), 1);
  EXPECT_EQ(count("//path[@class = 'link']"), 1);
  EXPECT_EQ(count("//circle[@class = 'spot'][@r > 0]"), 12);
  folder.write("boards/isles.toml", R"(links.one_way = [{ from = '李雷', to = 'A "\ <b>' }])");
  EXPECT_EQ(count("//path[@class = 'link']"), 0);
  EXPECT_EQ(count("//path[@class = 'one-way']"), 1);
}

TEST_F(MapTool, RenderNeverOverwritesTheBoard) {
  ASSERT_EQ(import_svg(kPair), 0);
  EXPECT_EQ(run({"render", board, "--out", board + ".svg"}), 1);
  EXPECT_EQ(read_file(board + ".svg"), kPair);
}

TEST_F(MapTool, BadUsageExitsWithTwoAndHelpWithZero) {
  EXPECT_EQ(run({}), 2);
  EXPECT_EQ(run({"paint"}), 2);
  EXPECT_EQ(run({"import", "a.svg"}), 2);
  EXPECT_EQ(import_svg(kPair, {"--tolerance", "nan"}), 2);
  EXPECT_EQ(run({"--version"}), 0);
  EXPECT_EQ(run({"--help"}), 0);
  EXPECT_THAT(out, HasSubstr("Examples:"));
}

TEST_F(MapTool, GeneratesAHexBoardThatLoadsAndRenders) {
  ASSERT_EQ(run({"generate", "hex", "--size", "24x20", "--seed", "7", "--shape", "Hexagon",
                 "--factions", "3", "--out", board, "--json"}),
            0)
      << log;
  const auto result = nlohmann::json::parse(out);
  EXPECT_EQ(result["place_count"], 480);
  EXPECT_GT(result["milliseconds"], 0);
  const HexMap map = hex_map_of(load_board(board + ".toml"));
  EXPECT_EQ(map.starts.size(), 3);

  const auto picture = folder.path() / "picture.svg";
  ASSERT_EQ(run({"render", board, "--out", picture}), 0) << log;
  EXPECT_TRUE(pugi::xml_document().load_file(picture.c_str()));
  EXPECT_THAT(read_file(picture), HasSubstr(">" + map.region_names.back() + "<"));
  EXPECT_EQ(import_svg(kPair), 1);
  EXPECT_THAT(log, HasSubstr("is a hex board"));
}

TEST_F(MapTool, GeneratesAGalaxyThatLoadsAndRenders) {
  ASSERT_EQ(run({"generate", "galaxy", "--size", "160x100", "--seed", "7", "--shape", "Ring",
                 "--out", board, "--json"}),
            0)
      << log;
  const auto result = nlohmann::json::parse(out);
  EXPECT_EQ(result["place_count"], 100);
  EXPECT_GT(result["milliseconds"], 0);
  const Galaxy loaded = galaxy_of(load_board(board + ".toml"));
  const Galaxy made = generate_galaxy({160, 100, GalaxyRecipe::Shape::kRing, 7});
  EXPECT_EQ(loaded.stars, made.stars);
  EXPECT_EQ(loaded.nebulae, made.nebulae);
  EXPECT_EQ(run({"check", board}), 0) << out;

  const auto picture = folder.path() / "picture.svg";
  ASSERT_EQ(run({"render", board, "--out", picture}), 0) << log;
  EXPECT_TRUE(pugi::xml_document().load_file(picture.c_str()));
  EXPECT_THAT(read_file(picture), HasSubstr(">100<"));
  EXPECT_EQ(import_svg(kPair), 1);
  EXPECT_THAT(log, HasSubstr("is a galaxy"));
  EXPECT_EQ(run({"generate", "galaxy", "--size", "9x9", "--out", board}), 2);
  EXPECT_THAT(log, HasSubstr("from 60 to 1600"));
  EXPECT_EQ(run({"generate", "galaxy", "--game", "frontier", "--out", board}), 1);
  EXPECT_THAT(log, HasSubstr("made of hexes, not a galaxy"));
}

TEST_F(MapTool, CheckNamesTheLineOfEachFaultInAGalaxy) {
  folder.write("boards/isles.toml", R"(width = 60
height = 60
stars = [
  { x = 10, y = 10 },
  { x = 20, why = 10 },
  { x = 12, y = 13 },
  { x = 59, y = 13 },
]
nebulae = [{ x = 5, y = 30, radius = 9 }]
)");
  EXPECT_EQ(run({"check", board}), 1);
  for (const char* fault :
       {"isles.toml:3: A galaxy has from 12", "isles.toml:5: ",
        "isles.toml:6: The star at x = 12, y = 13 must be 6 light years or more from",
        "isles.toml:7: The star at x = 59", "isles.toml:9: The middle of the nebula"}) {
    EXPECT_THAT(out, HasSubstr(fault));
  }
}

TEST_F(MapTool, GenerateSetsAnEarlierBoardAside) {
  folder.write("boards/isles.toml", "# Mine.");
  ASSERT_EQ(run({"generate", "hex", "--out", board}), 0) << log;
  EXPECT_THAT(log, HasSubstr("kept as " + board + ".toml.~1~"));
  EXPECT_EQ(read_file(board + ".toml.~1~"), "# Mine.");
}

TEST_F(MapTool, GenerateRefusesBadFlagsAndWritesNothing) {
  for (const auto& [flag, value, complaint] : {std::tuple("--size", "40", "must be WxH"),
                                               {"--size", "9x9", "from 16 to 141"},
                                               {"--seed", "1e3", "whole number"},
                                               {"--shape", "hexgon", "Did you mean 'hexagon'"}}) {
    EXPECT_EQ(run({"generate", "hex", flag, value, "--out", board}), 2);
    EXPECT_THAT(log, HasSubstr(complaint));
  }
  EXPECT_EQ(run({"generate"}), 2);
  EXPECT_EQ(run({"generate", "hex", "--game", "invasion", "--out", board}), 1);
  EXPECT_FALSE(std::filesystem::exists(board + ".toml"));
}

}  // namespace
}  // namespace redoubt
