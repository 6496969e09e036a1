#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

pb::ClientFrame new_match(int number, const char* game,
                          const std::map<std::string, std::int64_t>& settings = {},
                          std::uint32_t bots = 0) {
  pb::ClientFrame frame;
  pb::Create& create = *frame.mutable_create();
  create.set_token(numbered_token(number));
  create.set_game(game);
  create.mutable_settings()->insert(settings.begin(), settings.end());
  for (std::uint32_t seat = 0; seat < bots; ++seat) (*create.mutable_bots())[seat] = "";
  return frame;
}

pb::ServerFrame ask_server(const TestServer& server, const pb::ClientFrame& frame) {
  RawClient client(server.url());
  client.hello();
  return client.ask(frame);
}

nlohmann::json usage_of_loopback(const TestServer& server) {
  const auto admin = server.admin({"usage", "--json"});
  if (admin->finish() != 0) throw std::runtime_error(admin->errors());
  const auto report = nlohmann::json::parse(admin->output());
  for (const auto& row : report["usage"]) {
    if (row["address"] == "127.0.0.1") return row;
  }
  throw std::runtime_error("Loopback is not listed.");
}

TEST(Budgets, AHostChoosesTheGamesAndTheirLargestSettings) {
  const TestServer server(
      {"--games", "Starfall, invasion", "--max-settings", "starfall.width=200"});
  EXPECT_EQ(ask_server(server, new_match(0, "frontier")).refused().code(), "unknown_game");
  EXPECT_EQ(ask_server(server, new_match(0, "starfall", {{"width", 201}})).refused().reason(),
            "On this server 'width' is at most 200 (max-settings).");
  EXPECT_TRUE(ask_server(server, new_match(0, "starfall", {{"width", 200}})).has_created());
  pb::ClientFrame list;
  list.mutable_list_games();
  const pb::Games games = ask_server(server, list).games();
  const auto generated = std::ranges::find_if(games.offers(), [](const auto& offer) {
    return offer.catalogue().game() == "starfall" && offer.catalogue().sizes_size() > 0;
  });
  ASSERT_NE(generated, games.offers().end());
  const auto& settings = generated->catalogue().settings();
  const auto width = std::ranges::find(settings, "width", &pb::Setting::key);
  ASSERT_NE(width, settings.end());
  EXPECT_EQ(width->most(), 200);
}

TEST(Budgets, AFaultInThoseSettingsIsNamed) {
  EXPECT_THAT(start_failure({"--games", "chess"}), HasSubstr("games: There is no game 'chess'"));
  EXPECT_THAT(start_failure({"--max-settings", "starfall.widht=200"}),
              HasSubstr("Did you mean 'width'?"));
  EXPECT_THAT(start_failure({"--max-settings", "starfall.width=70"}),
              HasSubstr("below its usual value, 105"));
  EXPECT_THAT(start_failure({"--max-settings", "width=70"}), HasSubstr("is not GAME.SETTING=N"));
}

TEST(Budgets, IdleMatchesMakeRoomAndThoseInUseDoNot) {
  const TestServer server({"--max-live-matches", "1"});
  const ServerUrl first = create_match(server, 0);
  RawClient player(create_match(server, 1));
  take_open_seat(player);
  EXPECT_THAT(ask_server(server, new_match(2, "invasion")).refused().reason(),
              HasSubstr("(max-live-matches)"));
  EXPECT_THAT(RawClient(first).ask_json(kHello).refused().reason(),
              HasSubstr("(max-live-matches)"));
  EXPECT_TRUE(play_first_list(player).has_accepted());
}

TEST(Budgets, LargeLobbiesStayWithinTheirCreatorsMemoryAndAreStillListed) {
  const TestServer server({"--limit-loopback", "true", "--max-memory-mb-per-address", "2"});
  for (int number = 0; number < 6; ++number) {
    pb::ClientFrame frame = new_match(number, "starfall", {{"width", 300}, {"height", 300}});
    frame.mutable_create()->mutable_arrangement()->set_listed(true);
    ASSERT_TRUE(ask_server(server, frame).has_created());
  }
  EXPECT_THAT(usage_of_loopback(server)["memory_kb"].get<int>(),
              AllOf(testing::Gt(0), testing::Le(2048)));
  pb::ClientFrame list;
  list.mutable_list_matches();
  EXPECT_EQ(ask_server(server, list).matches().matches_size(), 6);
}

TEST(Budgets, AFullDatabaseTakesNoNewMatchAndPlayGoesOn) {
  TestServer server({"--max-disk-mb", "1", "--beacon-ms", "50"});
  RawClient player(create_match(server));
  take_open_seat(player);
  ask_server(server, new_match(1, "skirmish", {{"rounds", 1'000'000}}, 4));
  ASSERT_TRUE(eventually_logs(server, "The matches fill max-disk-mb"));
  EXPECT_THAT(ask_server(server, new_match(2, "invasion")).refused().reason(),
              HasSubstr("(max-disk-mb)"));
  EXPECT_TRUE(play_first_list(player).has_accepted());
}

TEST(Budgets, BotsAloneStoreLittleAndABanStopsThem) {
  const TestServer server({"--limit-loopback", "true", "--max-stored-mb-per-minute", "1",
                           "--beacon-ms", "50", "--idle-unload-ms", "0"});
  ask_server(server, new_match(0, "skirmish", {{"rounds", 1'000'000}}, 4));
  // The match leaves memory only once its bots have been stopped.
  ASSERT_TRUE(eventually([&] { return usage_of_loopback(server)["memory_kb"] == 0; }));
  EXPECT_LT(usage_of_loopback(server)["stored_kb"], 1024);

  const TestServer unlimited({"--beacon-ms", "50", "--idle-unload-ms", "0"});
  ask_server(unlimited, new_match(0, "skirmish", {{"rounds", 1'000'000}}, 4));
  EXPECT_GT(usage_of_loopback(unlimited)["memory_kb"], 0);
  ASSERT_EQ(unlimited.admin({"ban", "127.0.0.1"})->finish(), 0);
  EXPECT_TRUE(eventually([&] { return usage_of_loopback(unlimited)["memory_kb"] == 0; }));
}

TEST(Budgets, ASealedListCanBeReplacedOnlySoOften) {
  const TestServer server({"--limit-loopback", "true", "--max-replaced-commands", "30"});
  const ServerUrl match = server.url().with_match(
      ask_server(server, new_match(0, "starfall", {{"empires", 2}})).created().code());
  RawClient other(match);
  other.hello();
  other.ask_json(fmt::format(
      R"({{"request":1,"join":{{"name":"Bo","token":"{0}","nonce":"{0}"}}}})", numbered_token(7)));
  RawClient player(match);
  take_open_seat(player);
  const auto submit = [&](int number) {
    return player.ask_json(
        fmt::format(R"({{"request":1,"submit":{{"decision":1,"id":"list{}"}}}})", number));
  };
  for (int number = 0; number < 4; ++number) EXPECT_TRUE(submit(number).has_accepted());
  EXPECT_THAT(submit(4).refused().reason(), HasSubstr("(max-replaced-commands)"));
  EXPECT_TRUE(submit(3).has_accepted());
  EXPECT_THAT(server.sql("SELECT count(*) FROM v_submissions"), testing::ElementsAre("4"));
}

TEST(Budgets, ManyRequestsAtOnceAreAnsweredInOrderAndNoneIsRefused) {
  const TestServer server;
  pb::ClientFrame frame = new_match(0, "frontier", {{"factions", 2}});
  (*frame.mutable_create()->mutable_bots())[1] = "";
  RawClient player(server.url().with_match(ask_server(server, frame).created().code()));
  take_open_seat(player);
  constexpr std::uint32_t kRequests = 40;
  frame.mutable_preview()->set_decision(1);
  for (std::uint32_t request = 1; request <= kRequests; ++request) {
    frame.set_request(request);
    player.send(frame.SerializeAsString(), false);
  }
  for (std::uint32_t request = 1; request <= kRequests; ++request)
    ASSERT_EQ(player.await(pb::ServerFrame::kPreviewed).request(), request);
}

TEST(Budgets, UnfinishedMessagesOfOneAddressShareALimit) {
  const TestServer server({"--limit-loopback", "true", "--max-queued-bytes-per-address", "1048576",
                           "--max-message-bytes", "4000000", "--max-messages-per-second",
                           "100000"});
  RawClient client(server.url());
  client.hello();
  client.send(std::string(2'000'000, ' '), true);
  client.await_close();
  EXPECT_TRUE(eventually([&] { return usage_of_loopback(server)["queued_kb"] == 0; }));
  EXPECT_TRUE(ask_server(server, new_match(0, "invasion")).has_created());
}

}  // namespace
}  // namespace redoubt
