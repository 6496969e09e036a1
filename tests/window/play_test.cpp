#include <algorithm>

#include <fmt/core.h>

#include "client/platform/desktop/folder_storage.hpp"
#include "client/storage/saved_matches.hpp"
#include "tests/support/programs/raw_client.hpp"
#include "tests/window/playing.hpp"

namespace redoubt {
namespace {

/// Selects each piece that can act until one is offered this kind of destination.
std::string select_piece_with(const DrivenClient& client, const std::string& destination) {
  client.await("decision:move");
  for (const Landmark& piece : client.all("ready:*")) {
    client.click("piece:" + piece.name);
    client.await("selected:" + piece.name);
    client.await("decision:move");
    if (client.shows(destination)) return piece.name;
    client.press("Escape");
    client.await_gone("selected:*");
  }
  throw std::runtime_error("No piece has " + destination);
}

TEST(Play, SetsUpMovesUndoesAttacksAndCommits) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text()});
  client.click("button:New game");
  client.choose("West", "Human here");
  client.click("button:Start");
  client.click("button:Show my board");
  place_a_piece(client);
  client.press("s");
  client.await_gone("draft:1");
  client.await("decision:setup");
  client.press("ctrl+Return");
  client.click("button:Show my board");
  commit_suggestion(client, "reinforce");

  const std::string mover = select_piece_with(client, "target:*");
  client.click("target:*");
  client.await("planned:" + mover);
  client.press("ctrl+z");
  client.await("draft:0");
  client.await_gone("planned:*");
  client.press("ctrl+y");
  client.await("planned:" + mover);
  client.click("button:Undo");
  client.await_gone("planned:*");

  const std::string attacker = select_piece_with(client, "attack:*");
  const std::string place = client.await("attack:*").name;
  client.click("attack:" + place);
  client.await("planned:" + attacker);
  client.click("button:Commit");
  client.await_gone("decision:move");
  client.await("the list in the database", [&] {
    return server.sql("SELECT count(*) FROM v_submissions WHERE seat = 1")[0] != "1";
  });
  EXPECT_THAT(server.sql("SELECT target FROM v_commands WHERE kind = 'move' AND step = 3"),
              testing::ElementsAre(place));
  client.stop(SIGTERM);
}

TEST(Play, HoldsTwoAlliedSeatsDragsAPieceAndOpensATurnWithASummary) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text(), "--name", "Zoë"});
  client.click("button:New game");
  client.choose("West", "Human here");
  client.choose("United States", "Bot");
  client.choose("South", "Human here");
  client.click("button:Start");
  commit_suggestion(client, "reinforce");

  const std::string mover = select_piece_with(client, "attack:*");
  const Patch to = client.await("attack:*").where;
  client.press("Escape");
  client.await_gone("selected:*");
  const Patch from = client.await("piece:" + mover).where;
  client.desktop().send({"mousemove", std::to_string(from.x + from.width / 2),
                         std::to_string(from.y + from.height / 2), "mousedown", "1", "mousemove",
                         std::to_string(to.x), std::to_string(to.y)});
  client.await("selected:" + mover);
  client.desktop().send({"mouseup", "1"});
  client.await("an order, or a choice of ways",
               [&] { return client.shows("planned:*") || client.shows("text:Which one?"); });
  if (!client.shows("planned:*")) client.click("button:Attack through *");
  client.await("planned:" + mover);

  // South's turn follows with no hand-over.
  client.click("button:Commit");
  client.await("the next turn", [&] {
    if (client.shows("decision:regroup") && !client.shows("draft:0")) client.press("ctrl+Return");
    return client.shows("decision:reinforce");
  });
  client.await("panel:Since your last turn began");
  client.click("tray:*");
  client.await_gone("panel:Since your last turn began");
  EXPECT_THAT(server.sql("SELECT player FROM v_seats WHERE NOT is_bot ORDER BY seat"),
              testing::ElementsAre("Zoë", "Player 3"));
  client.stop(SIGTERM);
}

TEST(Play, KeepsEachStackOfATrayInItsPlaceWhenAnotherRunsOut) {
  const TestServer server;
  DrivenClient client;
  start_quick_game(client, server);
  const auto stacks = client.all("tray:*");
  client.click("button:Suggest");
  client.await_gone("tray:*");
  client.await("decision:setup");
  EXPECT_EQ(client.await("used-up:" + stacks.back().name).where.x, stacks.back().where.x);
  client.stop(SIGTERM);
}

TEST(Play, ShowsOneClientTheOthersMove) {
  const TestServer server;
  DrivenClient host;
  host.start({"--server", server.url().text(), "--name", "李雷"});
  host.click("button:New game");
  host.choose("West", "Open seat");
  host.click("toggle:Fog");
  host.click("button:Start");
  const std::string invite = host.await("link:http://*").name;

  DrivenClient guest;
  guest.start({invite, "--name", "O'Neil; --"});
  guest.await("text:李雷");
  guest.click("button:Take seat");
  guest.await("place:*");
  host.await("decision:setup");
  const std::string place = place_a_piece(host);
  EXPECT_FALSE(guest.shows("foreign:" + place));
  host.press("s");
  host.await_gone("draft:1");
  host.click("button:Commit");
  guest.await("foreign:" + place);
  EXPECT_THAT(server.sql("SELECT player FROM v_seats WHERE NOT is_bot ORDER BY seat"),
              testing::ElementsAre("李雷", "O'Neil; --"));
  guest.stop(SIGTERM);
  host.stop(SIGTERM);
}

TEST(Play, KeepsTheDraftThroughARestartOfTheServerAndOfTheClient) {
  TestServer server;
  DrivenClient client;
  start_quick_game(client, server);
  const std::string place = place_a_piece(client);
  const std::string piece = client.await("planned:*").name;

  server.stop(SIGKILL);
  client.await("text:Reconnecting…");
  server.start();
  client.await_gone("text:Reconnecting…");
  client.await("decision:setup");
  EXPECT_TRUE(client.shows("planned:" + piece));

  const FolderStorage storage(client.home() / "data/redoubt/matches");
  const SavedMatches saved_matches(storage);
  const auto saved = [&] { return saved_matches.read().matches.at(0); };
  client.await("the draft on disk", [&] { return saved().seats[0].draft.decision != 0; });
  client.stop(SIGKILL);
  client.start({server.url().with_match(saved().code).text()});
  client.await("planned:" + piece);
  client.press("s");
  client.await_gone("draft:1");
  client.click("button:Commit");
  client.await_gone("planned:*");
  EXPECT_THAT(server.sql("SELECT target FROM v_commands LIMIT 1"), testing::ElementsAre(place));
  client.stop(SIGTERM);
}

TEST(Play, HidesTheBoardWhileTheScreenChangesHands) {
  DrivenClient client;
  const auto hides_the_board_from = [&](const std::string& player) {
    client.await("hand-over:" + player);
    const auto left = client.desktop().pixels({0, 0, 400, 720});
    return !client.shows("place:*") && std::ranges::count(left, left[0]) == std::ssize(left);
  };
  client.start();
  client.click("button:New game");
  client.choose("West", "Human here");
  client.click("button:Start");
  EXPECT_TRUE(hides_the_board_from("ada"));
  client.click("button:Show my board");
  commit_suggestion(client, "setup");
  EXPECT_TRUE(hides_the_board_from("Player 2"));
  client.stop(SIGTERM);

  client.start();
  client.click("button:My games");
  client.click("button:Continue");
  EXPECT_TRUE(hides_the_board_from("Player 2"));
  client.click("button:Show my board");
  client.await("decision:reinforce");
  client.stop(SIGTERM);
}

class PlayAtScale : public testing::TestWithParam<double> {};

TEST_P(PlayAtScale, DrawsAPieceWhereAClickSelectsIt) {
  const double scale = GetParam();
  const TestServer server;
  DrivenClient client(static_cast<int>(1100 * scale), static_cast<int>(620 * scale));
  client.start({"--server", server.url().text(), "--scale", fmt::format("{}", scale)});
  EXPECT_NEAR(client.await("button:New game").where.height, 44 * scale, 1);
  client.click("button:New game");
  client.choose("United States", "Bot");
  client.choose("West", "Human here");
  client.click("button:Start");
  commit_suggestion(client, "reinforce");
  client.await("decision:move");

  // A crowded piece is too small to have pixels of its plain colour, so the wheel zooms in on it.
  Landmark piece = client.await("ready:*");
  while (piece.where.width < 20 * scale) {
    const Patch was = piece.where;
    client.desktop().send({"mousemove", std::to_string(was.x + was.width / 2),
                           std::to_string(was.y + was.height / 2), "click", "--repeat", "3",
                           "--delay", "0", "4"});
    client.await("a closer view",
                 [&] { return client.await("piece:" + piece.name).where.width > was.width; });
    piece = client.await("piece:" + piece.name);
  }
  const auto count = [&](std::uint32_t colour, int margin) {
    const auto [x, y, width, height] = piece.where;
    const Patch patch{x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    return std::ranges::count(client.desktop().pixels(patch), colour);
  };
  constexpr std::uint32_t kWestYellow = 0xf0c93a;
  constexpr std::uint32_t kSelectionRing = 0xf4a93d;
  EXPECT_GT(count(kWestYellow, 0), piece.where.width * piece.where.height / 10);
  EXPECT_EQ(count(kSelectionRing, 4), 0);
  client.click("piece:" + piece.name);
  client.await("selected:" + piece.name);
  client.await("the selection's ring", [&] { return count(kSelectionRing, 4) > 0; });
  client.stop(SIGTERM);
}

INSTANTIATE_TEST_SUITE_P(Scales, PlayAtScale, testing::Values(1, 1.5, 2));

TEST(Play, DrawsNoFrameWhileOnlyBeaconsArrive) {
  const TestServer server({"--beacon-ms", "20"});
  DrivenClient client;
  start_quick_game(client, server);
  RawClient spectator(server.url().with_match(server.sql("SELECT match_code FROM v_matches")[0]));
  spectator.hello();
  pb::ClientFrame watch;
  watch.mutable_watch();
  spectator.ask(watch);
  client.await_gone("text:Your turn");

  // The spectator's beacons are the clock: the client gets as many. A late frame of the banner's
  // may spoil one round, but drawing for beacons would spoil them all.
  client.await("forty beacons without a frame", [&] {
    const std::string before = client.await("frame:*").name;
    for (int beacon = 0; beacon < 40; ++beacon) spectator.await(pb::ServerFrame::kBeacon);
    return client.await("frame:*").name == before;
  });
  const std::string resting = client.await("frame:*").name;
  client.click("tray:*");
  client.await_gone("frame:" + resting);
  client.stop(SIGTERM);
}

TEST(Tutorial, PointsAtEachControl) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text()});
  client.click("button:Tutorial");
  client.await("row:The dice");
  client.click("pointer:tray:*");
  client.click("pointer:target:*");
  client.await("draft:1");
  client.click("button:Suggest");
  client.await("draft:12");
  client.click("pointer:button:Commit");
  commit_suggestion(client, "reinforce");
  client.await("decision:move");
  client.await("pointer:ready:*");
}

TEST(Play, EachClickOnAStackSelectsOneMoreOfItsPieces) {
  const TestServer server;
  DrivenClient client;
  client.start({"--server", server.url().text(), "--name", "Zoë"});
  client.click("button:New game");
  client.choose("West", "Human here");
  client.choose("United States", "Bot");
  client.click("button:Start");
  // The first wave has more infantry than there are zones, so some must share one.
  commit_suggestion(client, "reinforce");
  client.await("decision:move");
  const char size = client.await("stack:0 of *").name.back();
  for (char selected = '0'; selected <= size; ++selected)
    client.click(std::string("stack:") + selected + " of " + size);
  client.await_gone("selected:*");
}

TEST(Play, AReplayIsPausedInTheMiddleOfAnAnimation) {
  DrivenClient client;
  client.start({"--quick", "invasion"});
  commit_suggestion(client, "setup");
  client.await("decision:reinforce");
  client.press("r");
  client.await("the replay to run", [&] { return client.shows("button:Pause"); });
  client.press("space");
  client.await("button:Play");
  client.click("button:Back to the match");
  client.await("decision:reinforce");
  client.stop(SIGTERM);
}

}  // namespace
}  // namespace redoubt
