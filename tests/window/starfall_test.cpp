#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

/// Leaves the client on the page for a new game, in which every star has a planet.
void plan_galaxy(DrivenClient& client, const TestServer& server, const std::string& empires) {
  client.start({"--server", server.url().text()});
  client.click("button:New game");
  client.choose("Game", "Starfall");
  client.await("preview:*");
  client.click("button:More options");
  set_slider(client, "Least planets", "1");
  set_slider(client, "Empires", empires);
  client.await_gone("choice:Red");
}

void await_orders(const DrivenClient& client, int count) {
  client.await("draft:" + std::to_string(count));
  client.await("decision:orders");
}

void await_round(const DrivenClient& client, int round) {
  client.await("counter:Round " + std::to_string(round) + "/*");
  await_orders(client, 0);
}

/// Returns the fleet's id.
std::string give_order(const DrivenClient& client, const std::string& kind,
                       const std::string& button) {
  std::string fleet = select_idle(client, kind);
  client.click("button:" + button);
  client.await("planned:" + fleet);
  return fleet;
}

/// A share from 0 to 1 of the way along it.
void click_slider(const DrivenClient& client, const std::string& name, double share) {
  const Patch slider = client.await("slider:" + name).where;
  const int x = slider.x + 2 + static_cast<int>(share * (slider.width - 4));
  client.desktop().send(
      {"mousemove", std::to_string(x), std::to_string(slider.y + slider.height / 2), "click", "1"});
}

TEST(Starfall, FundsBuildsExploresAndColonises) {
  const TestServer server;
  DrivenClient client;
  int round = 1;
  const auto play_until = [&](const std::string& rows) {
    constexpr int kMostRounds = 30;
    while (server.sql("SELECT 1 FROM " + rows).empty()) {
      if (round == kMostRounds) throw std::runtime_error("Played in vain for " + rows);
      client.click("button:Commit");
      await_round(client, ++round);
    }
  };
  plan_galaxy(client, server, "1");
  client.click("button:Start");
  await_round(client, 1);
  client.click("button:Close page");
  const std::string home = client.await("own-star:*").name;

  client.click("own-star:" + home);
  click_slider(client, "Laboratories 1", 0);
  await_orders(client, 1);
  click_slider(client, "Farms 1", 0);
  client.await("no farms", [&] { return client.await("order:*").name.ends_with(" 0% farms"); });
  click_slider(client, "Factories 1", 1);
  client.await("order:" + home + " 1: 100% factories, 0% laboratories, 0% farms");
  client.click("button:Undo");
  client.click("button:Undo");
  client.click("button:+ Colony ship");
  await_orders(client, 2);
  give_order(client, "Settlers", "Settle here");
  const std::string scout = give_order(client, "Scouts", "Explore");
  client.click("piece:" + scout);
  await_orders(client, 3);
  client.click("button:Undo");
  await_orders(client, 4);

  play_until("v_events WHERE kind = 'settled'");
  client.await("text:Azure settles " + home + " 2.");
  play_until("v_events WHERE kind = 'explored'");
  play_until("v_events WHERE kind = 'built' AND text LIKE '%Colony ship%'");
  give_order(client, "Settlers", "Settle *");
  play_until("v_places WHERE owner_seat = 0 GROUP BY owner_seat HAVING count(*) = 2");
  EXPECT_THAT(server.sql("SELECT kind FROM v_commands ORDER BY step, position"),
              ElementsAre("fund", "build", "settle", "explore", "settle"));
  client.stop(SIGTERM);
}

TEST(Starfall, ClicksGoThroughTheFleetsAtAStarAndThePagesFollowThePlan) {
  const TestServer server;
  DrivenClient client;
  plan_galaxy(client, server, "2");
  client.click("button:Start");
  await_round(client, 1);
  client.click("button:Close page");
  client.await("stack:0 of 3");
  for (const std::string control : {"Settle here", "Explore"}) {
    client.click("stack:*");
    client.await("button:" + control);
    client.await("stack:1 of 3");
  }
  client.click("own-star:*");
  client.await("picture:*");

  client.click("button:Technology");
  const std::string first = client.await("row:1. *").name;
  client.click("button:Swap");
  client.await_gone("row:" + first);
  client.click("button:Swap");
  client.await("row:" + first);
  await_orders(client, 1);

  client.click("button:Rivals");
  client.click("button:Trade with Gold…");
  client.click("field:Ask credits");
  client.type("37");
  client.await("the summary to follow", [&] {
    return std::ranges::any_of(client.all("text:*"), [](const Landmark& each) {
      return each.name.find("37 credits") != std::string::npos;
    });
  });
  client.stop(SIGTERM);
}

TEST(Starfall, TheGuidedGamePointsAtEachStepUntilASecondStarIsSettled) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text()});
  client.click("button:Starfall");
  client.click("button:Tutorial");
  for (const std::string control : {"Settle here", "Explore", "Explore", "+ Colony ship"}) {
    client.click("pointer:ready:*");
    client.click("pointer:button:" + control);
  }
  await_orders(client, 4);
  const auto colonies = [&] {
    return server.sql("SELECT 1 FROM v_places WHERE owner_seat = 0").size();
  };
  for (int step = 0; step < 60 && colonies() < 2; ++step) {
    const auto frame = client.await("frame:*").name;
    client.click("pointer:*");
    client.await_gone("frame:" + frame);
  }
  EXPECT_EQ(colonies(), 2);
  client.stop(SIGTERM);
}

TEST(Starfall, HidesSealedOrdersFromTheNextPlayerAtTheScreen) {
  const TestServer server;
  DrivenClient client;
  plan_galaxy(client, server, "2");
  client.choose("Gold", "Human here");
  client.click("button:Start");
  client.await("hand-over:ada");
  client.click("button:Show my board");
  await_round(client, 1);
  const std::string home = client.await("own-star:*").name;
  give_order(client, "Settlers", "Settle here");
  client.await("order:*");
  client.click("button:Commit");

  client.await("hand-over:Player 2");
  EXPECT_FALSE(client.shows("order:*") || client.shows("place:*"));
  client.click("button:Show my board");
  await_round(client, 1);
  client.await("side-ready:Azure");
  EXPECT_NE(client.await("own-star:*").name, home);
  EXPECT_FALSE(client.shows("order:*") || client.shows("planned:*"));
  client.click("button:Commit");
  await_round(client, 2);
  EXPECT_FALSE(client.shows("text:Azure settles*"));
  client.click("button:Commit");

  client.await("hand-over:ada");
  client.click("button:Show my board");
  client.await("text:Azure settles " + home + " 2.");
  client.stop(SIGTERM);
}

TEST(Starfall, ReplacesSealedOrdersWhileAnotherEmpireIsDeciding) {
  const TestServer server;
  DrivenClient host;
  plan_galaxy(host, server, "2");
  host.choose("Gold", "Open seat");
  host.click("button:Start");
  DrivenClient guest;
  guest.start({host.await("link:http://*").name, "--name", "Zoë"});
  guest.click("button:Take seat");

  await_round(host, 1);
  give_order(host, "Scouts", "Explore");
  host.click("button:Commit");
  host.await("sealed:as sent");
  guest.await("side-ready:Azure");
  host.click("button:Clear");
  await_orders(host, 0);
  give_order(host, "Settlers", "Settle here");
  host.await("sealed:changed");
  host.click("button:Send changes");
  host.await("sealed:as sent");

  guest.click("button:Commit");
  await_round(host, 2);
  EXPECT_THAT(server.sql("SELECT kind FROM v_commands"), ElementsAre("settle"));
}

}  // namespace
}  // namespace redoubt
