#include <csignal>

#include <gmock/gmock.h>

#include "common/board/board_file.hpp"
#include "common/hex/hex_map.hpp"
#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

void drag_over(const DrivenClient& editor, const std::string& from, const std::string& to) {
  const Patch start = editor.await("place:" + from).where;
  const Patch end = editor.await("place:" + to).where;
  editor.desktop().send({"mousemove", std::to_string(start.x + 1), std::to_string(start.y + 1),
                         "mousedown", "1", "mousemove", std::to_string(end.x + 1),
                         std::to_string(end.y + 1), "mouseup", "1"});
}

void draw_two_homes(const DrivenClient& editor) {
  editor.press("4");
  editor.click("button:Centre");
  editor.click("place:E5");
  editor.click("button:2");
  editor.click("place:AH25");
  editor.click("button:Gun");
  editor.click("place:AG25");
  editor.click("button:Deposits");
  editor.click("button:Ore");
  editor.click("place:F6");

  editor.click("error:The land at A1 (*");
  editor.await("pointed:A1");
  editor.await("minimap:");
  editor.press("f");
  editor.await_gone("minimap:");
  editor.click("place:E5");
  editor.click("field:Region");
  editor.press("ctrl+a");
  editor.type("Home 1");
  editor.click("button:Fill the rest");
  editor.await("text:Ready to play");
}

TEST(Editor, PaintsAndSavesAMapThatAServerThenOffersAndPlays) {
  const TestServer server;
  const auto file = server.data_dir() / "boards/meadow.toml";
  DrivenClient client;
  client.start_editor(file);
  client.await("error:Faction 1 has no centre*");
  client.click("button:1");
  drag_over(client, "C9", "L9");
  client.click("button:Water");
  client.click("button:9");
  drag_over(client, "T1", "T30");
  client.await("hovered:T30 · Water");
  client.press("ctrl+z");
  client.await("hovered:T30 · Grass*");
  draw_two_homes(client);
  client.press("ctrl+s");
  client.await("file:saved");
  client.press("ctrl+q");
  client.stop(0);

  const HexMap map = hex_map_of(load_board(file));
  EXPECT_EQ(std::ranges::count(map.terrain, Terrain::kForest), 10);
  EXPECT_EQ(std::ranges::count(map.terrain, Terrain::kWater), 0);
  EXPECT_EQ(map.region_names[map.regions[map.grid.tile_at(4, 4)]], "Home 1");
  EXPECT_THAT(map.deposits, testing::ElementsAre(HexMap::Deposit{map.grid.tile_at(5, 5), "ore"}));
  EXPECT_EQ(map.starts.at(2), (HexMap::Start{map.grid.tile_at(32, 24), Seat{1}, "gun"}));

  client.start({"--server", server.url().text()});
  client.click("button:New game");
  client.choose("Game", "Frontier");
  client.choose("Board", "meadow");
  client.click("button:Start");
  client.await("decision:*");
  client.await("place:E*");
  EXPECT_THAT(server.sql("SELECT board FROM v_matches"), testing::ElementsAre("meadow"));
  client.stop(SIGTERM);
}

TEST(Editor, StartsWithNoArgumentsResizesAndPlaysItsMap) {
  DrivenClient editor;
  editor.start_editor();
  editor.await("text:Ready to play");
  editor.click("button:Resize");
  set_slider(editor, "Columns", "44");
  editor.await("place:AR1");
  editor.await("error:*");
  editor.press("ctrl+z");
  editor.await_gone("place:AR1");
  editor.await("text:Ready to play");
  editor.click("button:Play");
  const auto database = editor.home() / "data/redoubt/local/redoubt.db";
  editor.await("a match on the map", [&] {
    Program query({"sqlite3", "-readonly", database, "SELECT board FROM v_matches"});
    return query.finish() == 0 && query.output() == "From the editor\n";
  });
  editor.stop(SIGTERM);
}

TEST(Editor, OpensFromTheClientsMenu) {
  DrivenClient client;
  client.start();
  client.click("button:Hex editor");
  client.await("a second window", [&] {
    Program search({"xdotool", "search", "--onlyvisible", "--name", "."},
                   {{"DISPLAY", client.desktop().name()}});
    return search.finish() == 0 && std::ranges::count(search.output(), '\n') == 2;
  });
  client.stop(SIGTERM);
}

TEST(Editor, AsksBeforeItLosesWorkAndKeepsItWhenItCannotAsk) {
  const ScratchFolder folder;
  DrivenClient editor;
  editor.start_editor(folder.path() / "first");
  editor.click("place:E5");
  editor.await("file:changed");
  editor.press("ctrl+q");
  editor.click("button:Cancel");
  editor.click("button:New");
  editor.click("button:Save it");
  editor.click("button:Make it");
  editor.await("text:Ready to play");
  EXPECT_TRUE(exists(folder.path() / "first.toml"));

  editor.click("button:Open");
  editor.click("button:Discard changes");
  editor.await("field:File");
  editor.type("absent");
  editor.press("Return");
  editor.await("text:Cannot read *");
  editor.choose("Boards", "first.toml");
  editor.click("button:Open it");
  editor.await("file:saved");
  editor.click("place:K9");
  editor.await("file:changed");
  editor.click("button:Save as");
  editor.await("field:File");
  editor.type("first.toml/inside");
  editor.press("Return");
  editor.await("text:Cannot write *");
  editor.stop(SIGTERM);
  EXPECT_TRUE(exists(folder.path() / "unsaved.~1~/first.toml"));
}

}  // namespace
}  // namespace redoubt
