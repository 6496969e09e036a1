#include "common/board/board_file.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/base/toml_table.hpp"
#include "common/board/name_list.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

constexpr auto kRow = R"(<svg><g id="Places">
<rect id="Alder" width="10" height="10"/>
<rect id="Birch" x="10" width="10" height="10"/>
<rect name="Côte Sud" x="20" width="10" height="10"/>
</g><g id="Towns"><circle id="Oakham" cx="12" cy="3" r="1"/><circle id="circle9" cx="5" cy="5" r="1"/>
</g><g id="Lakes"><rect id="Mere" x="30" width="10" height="10"/></g></svg>)";

constexpr auto kRowLayers = "\n[layers]\nplaces = ['Places']\n";

class BoardFile : public testing::Test {
 protected:
  std::filesystem::path write(const std::string& toml, const std::string& svg = kRow) {
    folder_.write("siege/board-needs.toml",
                  "terrains = ['marsh']\nzone_sides = ['red', 'blue']\n"
                  "[features]\ntown = { least = 1, named = true }\nmine = {}");
    folder_.write("siege/boards/row.svg", svg);
    return folder_.write("siege/boards/row.toml", toml);
  }
  pb::Board load(const std::string& toml) { return load_board(write(toml + kRowLayers)); }
  Findings inspect(const std::string& toml, const std::string& svg = kRow) {
    Findings findings;
    inspect_board(write(toml, svg), findings);
    return findings;
  }

 private:
  ScratchFolder folder_;
};

TEST_F(BoardFile, ScalesPlacesSceneryAndMarksIntoOneFrame) {
  const auto board =
      load_board(write("game = 'siege'\n[layers]\nwater = ['Lakes']\n[marks]\ntown = ['Towns']"));
  EXPECT_EQ(board.name(), "row");
  EXPECT_EQ(board.width(), 20'000);
  EXPECT_EQ(board.height(), 5'000);
  ASSERT_EQ(board.places_size(), 3);
  EXPECT_NEAR(board.places(1).centre().x(), 7'500, 150);
  EXPECT_THAT(board.places(1).links(), ElementsAre(0, 2));
  EXPECT_EQ(board.places(1).features(0).ShortDebugString(),
            R"(kind: "town" name: "Oakham" at { x: 6000 y: 1500 })");
  EXPECT_EQ(board.places(0).features(0).name(), "Alder");
  EXPECT_EQ(board.scenery(0).kind(), "water");
  EXPECT_EQ(board.scenery(0).name(), "Mere");
}

TEST_F(BoardFile, MatchesNamesWhateverTheirCaseSpacingAndComposition) {
  const auto board = load(
      "\xEF\xBB\xBFgame = 'Siege'\r\n[regions]\r\nNorth = [' alder']\r\nNORTH = ['BIRCH']\r\n"
      "[terrain]\r\nMarsh = ['co\xCC\x82te  sud']\r\n[features]\r\nTown = ['birch']\r\nmine = "
      "['Birch']");
  EXPECT_EQ(board.game(), "siege");
  EXPECT_EQ(board.places(0).region(), "North");
  EXPECT_EQ(board.places(1).region(), "North");
  EXPECT_EQ(board.places(2).terrain(), "marsh");
  const auto& features = board.places(1).features();
  EXPECT_EQ(features[0].name(), "Birch");
  EXPECT_EQ(features[1].name(), "");
  EXPECT_NE(features[0].at().x(), features[1].at().x());
}

TEST_F(BoardFile, LinksCanBeAddedRemovedAndMadeOneWay) {
  const auto board = load(
      "[links]\nadd = [{from = 'Alder', to = 'Côte Sud'}]\nremove = [{from = 'Birch', to = "
      "'Alder'}]\n"
      "one_way = [{from = 'Côte Sud', to = 'Birch'}]");
  EXPECT_THAT(board.places(0).links(), ElementsAre(2));
  EXPECT_THAT(board.places(1).links(), ElementsAre());
  EXPECT_THAT(board.places(2).links(), ElementsAre(0, 1));
}

TEST_F(BoardFile, ZonesOfDifferentSidesDoNotJoin) {
  const auto board = load(
      "[zones]\nred = ['Alder']\nblue = ['Birch']\n[links]\nadd = [{from = 'Alder', to = 'Côte "
      "Sud'}]");
  EXPECT_EQ(board.places(1).zone(), "blue");
  EXPECT_THAT(board.places(1).links(), ElementsAre(2));
}

TEST_F(BoardFile, PassesItsRulesThrough) {
  const auto rules = TomlTable::parse(load("[rules.victory]\ncities = 4").rules(), "rules");
  EXPECT_EQ(rules.table("victory").integer("cities", 0, 9), 4);
}

TEST_F(BoardFile, ListsEveryErrorAtOnceWithFileLineAndName) {
  const std::string toml = std::string(R"(game = "siege"
abuot = "x"
tolerance = -1
[regions]
North = ["Alder", "Brich"]
South = ["alder"]
East = "Birch"
[terrain]
marhs = ["Alder"]
[features]
mine = ["Birch", "Birch"]
[zones]
green = []
[marks]
town = ["Twons"]
[links]
remove = [{ from = "Birch", to = "Côte Sud" }]
add = [{ from = "Alder", to = "Alder" }, { from = "Alder" }]
one_way = [{ from = "Côte Sud", to = "Birch" }])") +
                           kRowLayers;
  const auto errors = inspect(toml).errors;
  EXPECT_THAT(
      errors,
      testing::UnorderedElementsAreArray(
          {HasSubstr("row.toml:1: A board for siege needs at least 1 of the feature 'town'"),
           HasSubstr("row.toml:2: Unknown key 'abuot'. Did you mean 'about'?"),
           HasSubstr("row.toml:3: 'tolerance' must be a number"),
           HasSubstr("row.toml:5: Unknown place 'Brich'. Did you mean 'Birch'?"),
           HasSubstr("row.toml:6: 'Alder' is already listed under the region 'North'"),
           HasSubstr("row.toml:7: 'East' must be a list"),
           HasSubstr("row.toml:9: Unknown terrain 'marhs'. Did you mean 'marsh'?"),
           HasSubstr("row.toml:11: 'Birch' has more than one mine"),
           HasSubstr("row.toml:13: Unknown side 'green'."),
           HasSubstr("no layer 'Twons'. Did you mean 'Towns'?"),
           HasSubstr("row.toml:18: 'Alder' cannot link to itself"),
           HasSubstr("row.toml:18: 'to' is missing"),
           HasSubstr("row.toml:19: The link of 'Côte Sud' and 'Birch' is also changed"),
           HasSubstr("row.svg:4: 'Côte Sud' cannot be reached from 'Alder'")}));
  const std::string thrown = error_of([&] { load_board(write(toml)); });
  for (const std::string& error : errors) EXPECT_THAT(thrown, HasSubstr(error));
}

TEST_F(BoardFile, FindsFaultsInTheDrawing) {
  const auto findings = inspect("[marks]\ntown = ['Towns']", R"(<svg>
<rect id="Alder" width="10" height="10"/>
<rect id="ALDER" x="5" width="10" height="10"/>
<path id="Bow" d="M15 0L25 10V0L15 10"/>
<g id="Towns"><circle id="Adrift" cx="50" r="1"/></g></svg>)");
  EXPECT_THAT(
      findings.errors,
      UnorderedElementsAre(HasSubstr("row.svg:5: The middle of the town 'Adrift' is in no place")));
  EXPECT_THAT(
      findings.warnings,
      UnorderedElementsAre(AllOf(HasSubstr("row.svg:3: The name 'ALDER' is also used"),
                                 HasSubstr("row.svg:2, so this is 'ALDER (2)'")),
                           HasSubstr("row.svg:3: 'ALDER' overlaps 'Alder'"),
                           HasSubstr("row.svg:4: The outline of 'Bow' crosses itself near 20, 5")));
}

TEST(NameList, AFloodOfUnknownNamesIsListedWithoutSearchingForHints) {
  const NameList names(std::vector<std::string>(1000, "Birch"));
  Findings findings;
  names.report_unknown("place", "Brich", "a:1", findings);
  EXPECT_EQ(findings.errors.back(), "a:1: Unknown place 'Brich'. Did you mean 'Birch'?");
  findings.errors.resize(1000);
  names.report_unknown("place", "Brich", "a:2", findings);
  EXPECT_EQ(findings.errors.back(), "a:2: Unknown place 'Brich'.");
}

TEST_F(BoardFile, NamesAnUnknownGameAndAMissingFile) {
  EXPECT_THAT(error_of([&] { load("game = 'seige'"); }),
              HasSubstr("row.toml:1: Unknown game 'seige'. Did you mean 'siege'?"));
  auto toml = write("");
  remove(std::filesystem::path(toml).replace_extension(".svg"));
  EXPECT_THAT(error_of([&] { load_board(toml); }),
              HasSubstr("row.toml: There is no drawing row.svg beside it"));
}

TEST_F(BoardFile, CanRenamePlacesLeaveShapesOutAndListItsOwnLinks) {
  const pb::Board board = load(
      "leave_out = ['birch']\nnames.Alder = 'Old Alder'\nregions.R = ['alder']\nneighbours.'Old "
      "Alder' = ['Côte Sud']");
  ASSERT_EQ(board.places_size(), 2);
  EXPECT_EQ(board.places(0).name(), "Old Alder");
  EXPECT_EQ(board.places(0).region(), "R");
  EXPECT_THAT(board.places(1).links(), ElementsAre(0));
  EXPECT_THAT(
      inspect(std::string("leave_out = ['Birsh']\nnames.Alder = 'birch'") + kRowLayers).errors,
      ElementsAre(HasSubstr("Did you mean 'Birch'"), HasSubstr("Another place is called 'birch'")));
}

TEST_F(BoardFile, KeepsAnExactShortBorderAmongLooseOnesAndWarnsOfADoubtfulOne) {
  const auto drawing = [](double slip) {
    std::string svg = "<svg>";
    const auto add = [&](const char* name, double x, double y, double width) {
      svg +=
          fmt::format("<rect id='{}' x='{}' y='{}' width='{}' height='100'/>", name, x, y, width);
    };
    add("Ash", 0, 0, 100);
    add("Birch", 100, 0, 100);
    add("Cedar", 0, 100 + slip, 128);
    add("Dale", 128, 100, 72);
    add("Elm", 208, 0, 100);
    add("Fir", 208, 100, 100);
    add("Gorse", 0, 208, 128);
    add("Holly", 128, 208, 72);
    add("Ivy", 208, 208, 100);
    return svg + "</svg>";
  };
  EXPECT_THAT(load_board(write("", drawing(0))).places(1).links(), testing::Contains(2));
  EXPECT_THAT(inspect("", drawing(1)).warnings,
              ElementsAre(HasSubstr("'Birch' and 'Cedar' meet too briefly")));
  for (const std::string edit : {"add", "remove"})
    EXPECT_THAT(
        inspect("links." + edit + " = [{ from = 'Cedar', to = 'Birch' }]", drawing(1)).warnings,
        ElementsAre());
}

TEST_F(BoardFile, NamesQuotesThatAreCurlyOrRoundANumber) {
  EXPECT_THAT(inspect("\nname = “Far Isle”").errors, ElementsAre(HasSubstr("curly quotes")));
  EXPECT_THAT(error_of([] { TomlTable::parse("rounds = '5'", "").integer("rounds", 1, 9); }),
              HasSubstr("without quotes"));
}

}  // namespace
}  // namespace redoubt
