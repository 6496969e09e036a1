#include "common/board/hex_sheet.hpp"

#include <gmock/gmock.h>

#include "common/board/board_file.hpp"
#include "common/hex/hex_generator.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

constexpr auto kTwoShores = R"(columns = 5
rows = 2
starts = [
  { tile = "A1", faction = 1, kind = "centre" },
  { tile = "e2", faction = 2, kind = "Centre" },
]
deposits = [
  { tile = "D1", kind = "ore" },
  { tile = "B1", kind = "timber" },
]
[terrain]
1 = ". f ~ m a"
2 = " ....."
[regions]
1 = "w w . e e"
2 = " w w w e e"
[region_names]
w = "West"
e = "East"
)";

class HexFile : public testing::Test {
 protected:
  using Edits = std::vector<std::pair<std::string, std::string>>;

  /// Errors and then warnings, without the file's folder.
  std::vector<std::string> findings_after(const Edits& edits) {
    std::string text = kTwoShores;
    for (const auto& [from, to] : edits) text.replace(text.find(from), from.size(), to);
    Findings findings;
    inspect_board(folder.write("b.toml", text), findings);
    std::vector<std::string> lines = findings.errors;
    lines.insert(lines.end(), findings.warnings.begin(), findings.warnings.end());
    for (std::string& line : lines) line.erase(0, folder.path().string().size() + 1);
    return lines;
  }

  HexMap read(std::string_view text) {
    return hex_map_of(load_board(folder.write("b.toml", text)));
  }

  ScratchFolder folder;
};

TEST_F(HexFile, IsReadWithNoDrawingAndFindsItsOwnGame) {
  EXPECT_THAT(findings_after({}), testing::IsEmpty());
  const HexMap map = read(kTwoShores);
  EXPECT_EQ(map.game, "frontier");
  EXPECT_EQ(map.name, "b");
  EXPECT_EQ(map.terrain[PlaceId{3}], Terrain::kMountain);
  EXPECT_EQ(map.region_names[map.regions[PlaceId{7}]], "West");
  EXPECT_EQ(map.deposits.front(), (HexMap::Deposit{PlaceId{1}, "timber", false}));
  EXPECT_EQ(map.starts.back(), (HexMap::Start{PlaceId{9}, Seat{1}, "centre"}));
}

TEST_F(HexFile, KeepsEverythingInAGeneratedMap) {
  HexMap map = generate_hex_map({.columns = 96,
                                 .rows = 96,
                                 .form = HexRecipe::Form::kRectangle,
                                 .least_region = 7,
                                 .most_region = 11});
  ASSERT_GT(map.region_names.size(), 26 * 26);
  map.game = "frontier";
  map.name = R"(李雷's "isles" \ [rules])";
  map.region_names.back() = "Işıl # = '";
  EXPECT_TRUE(read(hex_sheet_text(map)) == map);
}

TEST_F(HexFile, KeepsItsRulesHoweverTheyWereTyped) {
  const std::string typed = "\n[rules]  # Short.\nrounds = 9\n[rules.start]\nunits = []\n";
  const HexMap map = read(kTwoShores + typed);
  EXPECT_THAT(hex_sheet_text(map, kTwoShores + typed), testing::EndsWith(typed));

  const std::string odd = R"(rules = { a = "x\n[y]\nz", b = [[1], [2]], "c d" = { e = 1 } })"
                          "\n";
  for (const std::string& text :
       {odd + kTwoShores,
        kTwoShores + std::string("[rules.a.b]\nc = 1\n[[rules.d]]\ne = []\n[[rules.d]]\n")}) {
    const HexMap before = read(text);
    ASSERT_NE(before.rules, "");
    EXPECT_EQ(read(hex_sheet_text(before)).rules, before.rules);
  }
}

TEST_F(HexFile, NamesTheLineOfEverythingThatCannotBeRead) {
  EXPECT_THAT(
      findings_after({{"rows = 2", "rows = 2\nnmae = 'x'"},
                      {"A1", "A3"},
                      {"\"ore\"", "\"orr\""},
                      {". f ~", ". é ~"},
                      {" .....", " ...."},
                      {"w w . e e", "w q . e e"},
                      {"2 = \" w", "3 = \" w"}}),
      testing::ElementsAre("b.toml:3: Unknown key 'nmae'. Did you mean 'name'?",
                           "b.toml:13: 'é', tile 2 of row 1, is no terrain. Use one of .afmh~",
                           "b.toml:14: Row 2 has 4 tiles, but 'columns' is 5.",
                           "b.toml:16: The code 'q' at B1 is not under [region_names].",
                           "b.toml:15: [regions] has no row 2.",
                           "b.toml:17: '3' is not a row. They run from 1 to 2.",
                           "b.toml:9: Unknown deposit 'orr'. Did you mean 'ore'?",
                           "b.toml:5: There is no tile 'A3'. They run from A1 to E2."));
}

TEST_F(HexFile, ListsAllThatIsWrongWithTheMapAtOnce) {
  EXPECT_THAT(
      findings_after({{" .....", " ..~.."},
                      {"w w . e e", "w . . e w"},
                      {"\"East\"", "\"west\""},
                      {"B1", "C1"},
                      {"\n]", R"(
  { tile = "C2", faction = 4, kind = "scout" },
  { tile = "E2", faction = 2, kind = "extractor" },
])"}}),
      testing::ElementsAre(
          "b.toml:3: Faction 3 has no centre. Factions are numbered with no gap.",
          "b.toml:6: Faction 4 has no centre.",
          "b.toml:6: Faction 4's scout at C2 is on ground that cannot be entered.",
          "b.toml:7: Faction 2's extractor at E2 is not on a deposit that is in view.",
          "b.toml:7: Faction 2's extractor at E2 stands on faction 2's centre.",
          "b.toml:7: Faction 2's centre at E2 cannot reach faction 1's centre at A1 by land.",
          "b.toml:17: The land at B1 is in no region.",
          "b.toml:17: West is split: E1 is cut off from A1.",
          "b.toml:17: The regions at A1 and D1 are both named west.",
          "b.toml:11: The timber at C1 is on ground that cannot be entered.",
          "b.toml:4: Faction 1's centre at A1 has no deposit in view in its region."));
}

TEST_F(HexFile, AllowsOneCentreToARegionAndBuildingsOnlyAtHome) {
  EXPECT_THAT(
      findings_after({{"\n]", R"(
  { tile = "B2", faction = 2, kind = "centre" },
  { tile = "D2", faction = 1, kind = "farm" },
  { tile = "A1", faction = 1, kind = "gun" },
])"}}),
      testing::ElementsAre("b.toml:6: Faction 2's centre at B2 shares West with the centre at A1.",
                           "b.toml:7: Faction 1's farm at D2 is not in a region with one of its "
                           "faction's centres."));
}

TEST_F(HexFile, IsOnlyForAGameThatTakesHexes) {
  EXPECT_THAT(findings_after({{"columns", "game = 'invasion'\ncolumns"}}),
              testing::ElementsAre("b.toml:1: A board for invasion is drawn, not made of hexes. "
                                   "`redoubt-map import` makes one."));
}

}  // namespace
}  // namespace redoubt
