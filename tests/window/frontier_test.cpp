#include <algorithm>

#include "tests/support/programs/raw_client.hpp"
#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

/// The same map every time, so that the settler has somewhere to go.
ServerUrl small_frontier(const TestServer& server) {
  pb::ClientFrame frame;
  pb::Create& create = *frame.mutable_create();
  create.set_token(std::string(64, '1'));
  create.set_game("frontier");
  for (const auto& [key, value] :
       {std::pair("factions", 2), {"open_map", 1}, {"seed", 1}, {"columns", 24}, {"rows", 18}})
    (*create.mutable_settings())[key] = value;
  (*create.mutable_bots())[1] = "simple";
  RawClient creator(server.url());
  creator.hello();
  return server.url().with_match(creator.ask(frame).created().code());
}

/// The lit tiles that no card covers, farthest from the selected piece first.
std::vector<Landmark> far_targets(const DrivenClient& client) {
  const Patch from = client.await("selected:*").where;
  std::vector<Landmark> targets = client.all("target:*");
  std::erase_if(targets,
                [](const Landmark& each) { return each.where.y < 110 || each.where.y > 520; });
  std::ranges::sort(targets, {}, [&](const Landmark& each) {
    return -std::hypot(each.where.x - from.x, each.where.y - from.y);
  });
  return targets;
}

void send_settler_to_found(const DrivenClient& client, const std::string& settler) {
  for (const Landmark& target : far_targets(client)) {
    client.click("target:" + target.name);
    client.await("draft:1");
    client.await("decision:turn");
    if (!client.shows("selected:" + settler)) client.click("piece:" + settler);
    client.await("text:Settler");
    if (client.shows("button:Found a centre")) return client.click("button:Found a centre");
    client.press("ctrl+z");
    client.await("draft:0");
    client.await_gone("selected:*");
    client.click("piece:" + settler);
    client.await("target:*");
  }
  throw std::runtime_error("The settler can found nothing in its first turn.");
}

TEST(Frontier, ScoutsFoundsACentreBuildsAndSetsAnExchange) {
  const TestServer server;
  DrivenClient client;
  const auto await_count = [&](const std::string& from, const std::string& count) {
    client.await(from, [&] { return server.sql("SELECT count(*) FROM " + from)[0] == count; });
    client.await("decision:turn");
  };
  client.start({small_frontier(server).text(), "--name", "Zoë"});
  client.click("button:Take seat");
  client.click("button:Choose", 1);
  client.await("order:Lead the *");
  client.click("button:Go");
  client.await("draft:0");
  client.click("button:Close page");

  send_settler_to_found(client, select_idle(client, "Settler"));
  client.await("draft:2");
  client.click("button:Go");
  await_count("v_pieces WHERE kind = 'centre' AND owner_seat = 0", "2");

  select_idle(client, "Scout");
  const std::string goal = far_targets(client).at(0).name;
  client.click("target:" + goal);
  client.await("draft:1");
  client.press("ctrl+g");
  await_count("v_commands WHERE seat = 0 AND kind = 'move' AND target = '" + goal + "'", "1");
  EXPECT_THAT(server.sql("SELECT round FROM v_matches"), testing::ElementsAre("1"));

  select_idle(client, "Worker");
  client.click("button:Build a farm here");
  client.await("draft:1");
  client.press("2");
  client.click("button:Add an exchange…");
  client.click("button:Add to orders");
  client.await("draft:2");
  client.await("slider:*");
  client.click("button:End turn");
  await_count("v_matches WHERE round = 2", "1");
  client.click("button:End turn");
  client.await("the farm", [&] {
    return !server
                .sql(
                    "SELECT 1 FROM v_pieces p JOIN v_events e USING (match_code, place) "
                    "WHERE p.kind = 'farm' AND p.owner_seat = 0 AND e.kind = 'built'")
                .empty();
  });
  EXPECT_THAT(server.sql("SELECT outcome FROM v_commands WHERE seat = 0 AND kind = 'exchange'"),
              testing::ElementsAre("done"));
  client.stop(SIGTERM);
}

TEST(Frontier, ATableIsSortedByAClickAndARowSelectsItsUnit) {
  const TestServer server;
  DrivenClient client;
  client.start({small_frontier(server).text(), "--name", "Zoë"});
  client.click("button:Take seat");
  client.click("button:Units");
  const auto first_row = [&](const std::string& name) {
    client.await(name + " first", [&] { return client.all("row:*").at(0).name == name; });
  };
  client.await("row:Scout");
  client.click("column:Unit");
  first_row("Infantry");
  client.click("column:Unit");
  first_row("Worker");
  client.click("row:Scout");
  client.await("button:Explore");
  client.stop(SIGTERM);
}

TEST(Frontier, AFactionThatIsChosenInTheLobbyIsInTheFirstDraft) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text(), "--name", "Zoë"});
  client.click("button:New game");
  client.choose("Game", "Frontier");
  client.choose("Gold", "Open seat");
  client.choose("Faction of Rust", "Miners");
  client.click("button:Start");
  client.await("text:Miners. *");
  client.choose("Faction of Blue", "Rangers");
  client.choose("Give to a bot", "Simple bot");
  client.await("order:Lead the Rangers");
  client.stop(SIGTERM);
}

TEST(Frontier, AnAssaultBeginsWithASquadAndTraps) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text()});
  client.click("button:New game");
  client.choose("Game", "Frontier");
  client.choose("Mode", "Assault");
  client.await_gone("choice:Rust");
  client.choose("Blue", "Bot");
  client.choose("Gold", "Human here");
  client.click("button:Start");
  client.await("decision:muster");
  client.click("button:Close page");
  client.await_gone("panel:*");
  // By keys, since on some maps the flag lies under a card.
  client.press("n");
  client.await("target:*");
  client.press("t");
  client.press("space");
  client.await("order:Lay a trap");
  client.click("button:Squad");
  client.click("button:Gun");
  client.await("order:Buy: gun");
  client.click("button:Commit");
  client.await("decision:turn");
  EXPECT_THAT(server.sql("SELECT kind FROM v_pieces WHERE owner_seat = 1 ORDER BY kind"),
              testing::ElementsAre("flag", "gun", "trap"));
  client.stop(SIGTERM);
}

TEST(Frontier, TheGuidedGamePointsAtEachStepOfTheFirstTurn) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text()});
  client.click("button:Frontier");
  client.click("button:Tutorial");
  for (const std::string control :
       {"button:Explore", "target:E6", "button:Found a centre", "button:Extract ore*"}) {
    if (control != "button:Found a centre") client.click("pointer:ready:*");
    client.click("pointer:" + control);
  }
  client.click("pointer:ready:*");
  client.await("pointer:button:Train infantry");
  client.stop(SIGTERM);
}

}  // namespace
}  // namespace redoubt
