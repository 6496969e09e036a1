// What people do with each other on a server, through two real windows.
#include "client/platform/desktop/folder_storage.hpp"
#include "client/storage/saved_matches.hpp"
#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

void open_server(const DrivenClient& client) {
  client.click("button:Join a game");
  client.click("button:Connect");
}

TEST(Company, FindsAPublicMatchChatsStandsInForTheAbsentResignsAndHasARematch) {
  const TestServer server({"--absence-s", "1", "--beacon-ms", "200"});
  DrivenClient host;
  host.start({"--server", server.url().text(), "--name", "Zoë"});
  open_server(host);
  host.click("button:New game here");
  host.choose("West", "Open seat");
  host.click("toggle:Public");
  host.click("button:Start");
  host.await("link:http://*");

  DrivenClient guest;
  guest.start({"--server", server.url().text(), "--name", "Ada"});
  open_server(guest);
  guest.click("button:Join");
  guest.click("button:Take seat");
  host.await("decision:setup");

  guest.await("button:Hand to a bot");
  guest.click("button:Chat");
  guest.click("field:Chat");
  guest.type("Are you there? %s ##");
  guest.click("button:Send");
  host.click("button:Chat (1)");
  host.await("text:Are you there? %s ##");
  host.click("button:Menu");
  host.click("button:Leave");
  host.await("due:1");
  host.click("button:My games");
  host.await("text:Zoë with Ada, 2 bots *");
  host.click("button:Continue");
  host.await("button:Chat");

  guest.click("button:Hand to a bot");
  guest.await("decision:reinforce");
  host.click("button:Take my seat back");
  guest.await("text:Zoë (United States) is back.");

  host.click("button:Menu");
  host.click("button:Players and resigning");
  host.click("button:Resign");
  host.click("button:Resign for good?");
  guest.await("result:invaders");
  guest.await("text:Victory");
  guest.await("text:Zoë, resigned");

  guest.click("button:Rematch");
  host.click("button:Join the rematch");
  host.await("decision:setup");
  EXPECT_THAT(server.sql("SELECT player FROM v_seats JOIN v_matches USING (match_code) "
                         "WHERE status = 'running' AND NOT is_bot ORDER BY seat"),
              testing::ElementsAre("Zoë", "Ada"));
}

TEST(Company, AlliesTalkInTheLobbySeeEachOthersPlansAndPing) {
  const TestServer server;
  DrivenClient host;
  host.start({"--server", server.url().text(), "--name", "Zoë"});
  host.click("button:New game");
  host.choose("West", "Human here");
  host.choose("United States", "Bot");
  host.choose("South", "Open seat");
  host.choose("East", "Open seat");
  host.click("button:Start");
  DrivenClient guest;
  guest.start({host.await("link:http://*").name, "--name", "Ada"});
  guest.click("button:Take seat");
  guest.click("field:Chat");
  guest.type("I take the south");
  guest.click("button:Send");
  host.await("text:I take the south");
  host.choose("Give to a bot", "Simple bot");

  host.await("decision:reinforce");
  const std::string zone = place_a_piece(host);
  guest.await("allied-plan:" + zone);
  host.click("button:Undo");
  guest.await_gone("allied-plan:*");
  guest.click("button:Ping");
  guest.click("place:Denver");
  host.await("the ping", [&] { return host.shows("ping:Denver"); });
}

TEST(Company, AsksForAServersPasswordOnceAndATokenLinkGivesASeatBack) {
  const TestServer server({"--password", "open sesame"});
  const auto give = [](const DrivenClient& client, const std::string& password) {
    client.click("field:Password");
    client.type(password);
    client.click("button:Enter");
  };
  DrivenClient client;
  client.start({"--quick", "invasion", "--server", server.url().text()});
  // The page that is shown while connecting has a Cancel of its own.
  client.await("field:Password");
  client.click("button:Cancel");
  client.click("button:Quick game");
  give(client, "wrong");
  client.await("text:That password is not right");
  give(client, "open sesame");
  client.await("decision:setup");
  client.stop(SIGTERM);

  const auto match =
      SavedMatches(FolderStorage(client.home() / "data/redoubt/matches")).read().matches.at(0);
  std::filesystem::remove_all(client.home() / "data/redoubt/matches");
  client.start({server.url().with_match(match.code).text() +
                "#token=" + match.seats.at(0).credentials.token});
  client.await("decision:setup");
  EXPECT_THAT(server.sql("SELECT count(*) FROM v_matches"), testing::ElementsAre("1"));
}

TEST(Company, WaitsForReadyPlansAheadIsWatchedAndSwapsSides) {
  const TestServer server({"--beacon-ms", "200"});
  DrivenClient host;
  host.start({"--server", server.url().text(), "--name", "Zoë"});
  host.click("button:New game");
  host.choose("West", "Open seat");
  host.choose("Spectators see", "All, a round late");
  host.click("button:Start");
  const std::string link = host.await("link:http://*").name;
  host.click("toggle:Ready");
  host.await("text:not ready");
  DrivenClient guest;
  guest.start({link, "--name", "Ada"});
  guest.click("button:Take seat");
  guest.await("text:Play begins when everyone is ready.");
  host.click("toggle:Ready");

  guest.click("button:Plan ahead");
  place_a_piece(guest);
  guest.stop(SIGTERM);
  guest.start({link, "--name", "Ada"});
  guest.click("button:Plan ahead (1)");
  guest.await("ahead:*");
  guest.click("button:Keep for my turn");
  guest.await("button:Plan ahead (1)");
  commit_suggestion(host, "setup");
  guest.await("decision:reinforce");
  guest.await("draft:1");

  DrivenClient watcher;
  watcher.start({link, "--name", "Sam"});
  watcher.click("button:Watch");
  watcher.await("disabled:The fog lifts in round 2");
  host.click("button:Spectators");
  host.await("text:Watching: Sam.");
  host.click("button:Resign");
  host.click("button:Resign for good?");
  host.click("button:Swap sides");
  guest.click("button:Join, sides swapped");
  guest.await("decision:setup");

  host.click("button:Menu");
  host.click("button:Leave");
  host.click("button:New game");
  host.await("text:For a guest");
}

}  // namespace
}  // namespace redoubt
