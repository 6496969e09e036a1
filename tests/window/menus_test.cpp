#include <set>

#include "client/platform/desktop/folder_storage.hpp"
#include "client/storage/saved_matches.hpp"
#include "common/base/files.hpp"
#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Menus, LeadInOneClickToATutorialThatTeachesEachDecision) {
  DrivenClient client;
  client.start();
  client.click("button:Tutorial");
  client.await("decision:setup");
  client.await("text:Garrison your six cities");
  client.click("button:Suggest");
  client.await("draft:12");
  client.click("button:Commit");
  client.await("text:Build a laser, play your card");
}

TEST(Menus, LeadToAQuickGameThatIsSavedAndCanBeContinuedAndForgotten) {
  DrivenClient client;
  client.start();
  client.await("preview:The United States");
  client.click("button:Quick game");
  client.await("decision:setup");
  place_a_piece(client);
  client.stop(SIGTERM);

  client.start();
  client.click("button:My games");
  client.await("text:Your turn, round 1");
  client.click("button:Continue");
  client.await("draft:1");
  client.click("button:Menu");
  client.click("button:Leave");
  client.click("button:My games");
  client.click("button:Forget");
  client.click("button:Keep it");
  client.await_gone("button:Keep it");
  const FolderStorage storage(client.home() / "data/redoubt/matches");
  const SavedMatches saved_matches(storage);
  EXPECT_EQ(saved_matches.read().matches.size(), 1);
  client.click("button:Forget");
  client.click("button:Forget for good");
  client.await("text:No games yet");
  EXPECT_TRUE(saved_matches.read().matches.empty());
  client.press("Escape");
  client.click("button:Quit");
  client.stop(0);
}

TEST(Menus, MakeTheMatchThatWasChosenOnTheServerThatWasTyped) {
  const TestServer server;
  DrivenClient client;
  client.start();
  client.click("button:Join a game");
  client.click("field:Link");
  client.type("ftp://x");
  client.press("Return");
  client.await("text:'ftp://x' must start with http://*");
  client.click("field:Link");
  client.press("ctrl+a");
  client.type(server.url().text());
  client.press("Return");
  client.click("button:New game here");
  client.choose("West", "Open seat");
  client.choose("South level", "Simple");
  client.click("button:Start");
  client.await("link:" + ("http://" + server.url().endpoint.text()) + "/m/*");
  client.await("text:Simple bot");
  client.choose("Give to a bot", "Medium bot");
  client.await("decision:setup");
  EXPECT_THAT(server.sql("SELECT is_bot FROM v_seats ORDER BY seat"),
              ElementsAre("0", "1", "1", "1"));
  client.stop(SIGTERM);
}

TEST(Menus, PreviewTheSettingsAndSeatTheSidesThatTheyGive) {
  DrivenClient client;
  client.start();
  client.click("button:New game");
  client.choose("Game", "Frontier");
  client.await("text:This is only a sample*");
  client.choose("Gold", "Open seat");
  set_slider(client, "Factions", "2");
  client.await_gone("choice:Rust");

  EXPECT_FALSE(client.shows("slider:Columns"));
  EXPECT_FALSE(client.shows("button:Another"));
  client.choose("Size", "Small");
  client.click("button:More options");
  set_slider(client, "Columns", "141");
  client.await("text:One side of the map may be at most twice*");
  client.await("disabled:Start");
  set_slider(client, "Columns", "30");
  client.click("toggle:Open map");
  client.await_gone("text:This is only a sample*");
  client.await("button:Start");
  const auto picture = [&] { return client.desktop().pixels(client.await("preview:*").where); };
  const auto first = picture();
  client.click("button:Another");
  client.await("another map", [&] { return picture() != first; });

  client.click("toggle:Open map");
  client.await("text:This is only a sample*");
  client.click("button:Start");
  client.await("text:Waiting for players");
  client.await("text:This is only a sample*");
  EXPECT_EQ(client.all("button:Take seat").size(), 1);
  EXPECT_FALSE(client.shows("text:Rust"));
  client.stop(SIGTERM);
}

TEST(Menus, NameTheAddressAndTheCauseWhenThereIsNoServer) {
  TestServer server;
  server.stop(SIGTERM);
  DrivenClient client;
  client.start({"--quick", "invasion", "--server", server.url().text()});
  client.await("text:Cannot reach " + server.url().text());
  EXPECT_THAT(client.all("text:*"),
              testing::Contains(testing::Field(&Landmark::name, HasSubstr("refused"))));
  client.click("button:Back");
  client.await("button:Quick game");
  client.stop(SIGTERM);
}

TEST(Menus, SayWhenAGameOrAMatchOrASeatIsUnknown) {
  const TestServer server;
  DrivenClient client;
  client.start({"--quick", "chess", "--server", server.url().text()});
  client.await("text:There is no game called 'chess'");
  client.stop(SIGTERM);
  client.start({server.url().with_match("AAAAAAAA").text()});
  client.await("text:Turned away by " + server.url().text());
  client.stop(SIGTERM);

  start_quick_game(client, server);
  client.stop(SIGTERM);
  const FolderStorage storage(client.home() / "data/redoubt/matches");
  const SavedMatches saved_matches(storage);
  const SavedMatch saved = saved_matches.read().matches.at(0);
  saved_matches.change(saved,
                       [](SavedMatch& match) { match.seats[0].credentials.token.assign(64, '0'); });
  // The player key holds the seat too.
  client.start({server.url().with_match(saved.code).text()});
  client.await("decision:setup");
  client.stop(SIGTERM);
  std::filesystem::remove_all(client.home() / "data/redoubt/keys");
  client.start({server.url().with_match(saved.code).text()});
  client.await("text:The server does not know your seat");
  client.stop(SIGTERM);
}

TEST(Menus, SaveSettingsButNeverOverAFaultyFile) {
  DrivenClient client;
  const auto file = client.home() / "config/redoubt/settings.toml";
  client.write_settings("minimpa = false\n");
  client.start();
  client.await("text:" + file.string() + ":1: Unknown key 'minimpa'. Did you mean 'minimap'?*");
  client.click("button:OK");
  client.click("button:Settings");
  client.click("toggle:Minimap");
  client.await("text:Your changes are not saved*");
  EXPECT_EQ(read_file(file), "minimpa = false\n");

  client.write_settings("");
  const int before = client.await("button:Done").where.width;
  client.choose("Scale", "125%");
  client.await("a larger dialog",
               [&] { return client.await("button:Done").where.width == before * 5 / 4; });
  EXPECT_THAT(read_file(file), HasSubstr("scale = 1.25"));
  client.stop(SIGTERM);
}

// A missing glyph is drawn as a question mark or a box, so that two of these would look the same.
TEST(Menus, DrawEachLetterOfANameWithItsOwnGlyph) {
  const std::vector<std::string> names{"Işıl", "Iışl", "Zoë", "Zo?", "李雷", "雷李", "O'Neil; --"};
  DrivenClient client(1280, 860);
  const FolderStorage storage(client.home() / "data/redoubt/matches");
  const SavedMatches saved_matches(storage);
  for (const std::string& name : names) {
    saved_matches.change(SavedMatch::fresh({}), [&](SavedMatch& match) {
      match.title = name;
      match.create.emplace();
    });
  }
  client.start();
  client.click("button:My games");
  client.await("each row's standing",
               [&] { return client.all("text:Not started").size() == names.size(); });
  std::set<std::vector<std::uint32_t>> pictures;
  for (const std::string& name : names)
    pictures.insert(client.desktop().pixels(client.await("text:" + name).where));
  EXPECT_EQ(pictures.size(), names.size());
  client.stop(SIGTERM);
}

TEST(ClientCommandLine, SaysPlainlyThatThereIsNoDisplay) {
  const ScratchFolder home;
  Program client({"redoubt"}, {{"DISPLAY", ""}, {"XDG_DATA_HOME", home.path()}});
  EXPECT_EQ(client.finish(), 1);
  EXPECT_THAT(client.errors(), HasSubstr("cannot open a display"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST(ClientCommandLine, NamesWhatIsWrongWithItsArguments) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"redoubt", "--scale", "nan"}, "--scale"},
      {{"redoubt", "--size", "1280"}, "--size"},
      {{"redoubt", "--name", " "}, "--name"},
      {{"redoubt", "--server", "ftp://127.0.0.1"}, "ws://"},
      {{"redoubt", "ws://127.0.0.1/m/A", "--quick", "x"}, "invite link"}};
  for (const auto& [command, cause] : cases) {
    Program client(command, {{"DISPLAY", ""}});
    EXPECT_EQ(client.finish(), 2) << cause;
    EXPECT_THAT(client.errors(), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace redoubt
