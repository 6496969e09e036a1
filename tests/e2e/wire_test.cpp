#include "common/view/wire.hpp"

#include <csignal>
#include <list>

#include <gmock/gmock.h>

#include "server/simulation/fake_world.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Frame = pb::ServerFrame;

pb::ClientFrame create_frame(std::uint8_t creator, std::initializer_list<std::uint32_t> bots = {}) {
  pb::ClientFrame frame;
  frame.mutable_create()->set_token(token_of(Seat{creator}));
  frame.mutable_create()->set_game("invasion");
  for (const std::uint32_t seat : bots) (*frame.mutable_create()->mutable_bots())[seat] = "";
  return frame;
}

Frame ask_server(const TestServer& server, const pb::ClientFrame& frame) {
  RawClient client(server.url());
  client.hello();
  return client.ask(frame);
}

ServerUrl new_match(const TestServer& server, const pb::ClientFrame& create) {
  return server.url().with_match(ask_server(server, create).created().code());
}

Commands suggestion(RawClient& client, std::uint32_t decision) {
  pb::ClientFrame frame;
  frame.mutable_suggest()->set_decision(decision);
  return from_wire(client.ask(frame).suggested().draft());
}

TEST(Wire, AMalformedOrOversizedFrameCostsOnlyItsSendersConnection) {
  const TestServer server;
  const ServerUrl match = new_match(server, create_frame(0, {1, 2, 3}));
  RawClient honest(match);
  honest.hello();
  honest.ask(join_frame(Seat{0}));

  const std::vector<std::tuple<std::string, bool, std::string>> offences{
      {"\xff\xff\xff", false, "malformed_frame"},
      {R"({"submit":)", true, "malformed_frame"},
      {R"({"submit":{"decision":"x"}})", true, "malformed_frame"},
      {std::string(100'000, '['), true, "malformed_frame"},
      {std::string((1 << 20) + 1, 'x'), false, "at most 1048576 bytes (max-message-bytes)"}};
  for (const auto& [bytes, is_text, reason] : offences) {
    RawClient rogue(match);
    rogue.hello();
    rogue.send(bytes, is_text);
    EXPECT_THAT(rogue.await_close(), HasSubstr(reason));
  }
  EXPECT_EQ(honest.ask_json(R"({"request":5,"sumbit":{}})").refused().code(), "unknown_request");
  EXPECT_TRUE(honest.ask(submit_frame(1, "a", suggestion(honest, 1))).has_accepted());
}

TEST(Wire, AnIllegalListIsRefusedWithItsIndexAndReasonAndChangesNothing) {
  const TestServer server;
  const ServerUrl match = new_match(server, create_frame(0, {2, 3}));
  std::list<RawClient> seats;
  for (const Seat seat : {Seat{0}, Seat{1}}) {
    seats.emplace_back(match).hello();
    seats.back().ask(join_frame(seat));
  }
  RawClient& defender = seats.front();
  const std::uint64_t hash = defender.await(Frame::kSnapshot).snapshot().hash();
  const Commands legal = suggestion(defender, 1);

  EXPECT_EQ(from_wire(seats.back().ask(submit_frame(1, "a", {})).refused()),
            (Refusal{"not_your_turn", "It is not your turn.", 0}));
  Commands unknown = legal;
  unknown[59].pieces = {PieceId{999'999}};
  const pb::Refusal refusal = defender.ask(submit_frame(1, "b", unknown)).refused();
  EXPECT_EQ(refusal.code(), "unknown_piece");
  EXPECT_EQ(refusal.index(), 59U);
  EXPECT_EQ(defender.await(Frame::kBeacon).beacon().hash(), hash);
  EXPECT_THAT(server.sql("SELECT count(*) FROM v_submissions"), ElementsAre("0"));

  EXPECT_TRUE(defender.ask(submit_frame(1, "c", legal)).has_accepted());
  EXPECT_EQ(from_wire(defender.ask(submit_frame(1, "d", legal)).refused()),
            (Refusal{"decision_closed", "That decision has already been made.", 0}));
  EXPECT_THAT(server.sql("SELECT submission_id FROM v_submissions"), ElementsAre("c"));
}

TEST(Wire, ATextHelloChoosesJsonAndANameStaysTextEverywhere) {
  TestServer server({"--log-level", "debug"});
  const ServerUrl match = new_match(server, create_frame(0));
  RawClient client(match);
  EXPECT_EQ(
      client.ask_json(R"({"request":1,"hello":{"protocol":1}})").welcome().match().seats_size(), 4);
  EXPECT_TRUE(client.last_was_text());
  const std::string name = "Işıl 李雷 O'Neil; --";
  const std::string token = token_of(Seat{0});
  const Frame joined =
      client.ask_json(R"({"request":2,"join":{"token":")" + token + R"(","nonce":")" +
                      token_of(Seat{1}) + R"(","name":")" + name + R"("}})");
  EXPECT_EQ(joined.joined().match().seats(0).player(), name);
  EXPECT_THAT(server.sql("SELECT player FROM v_seats WHERE seat = 0"), ElementsAre(name));
  EXPECT_THAT(server.admin({"list"})->output(), HasSubstr(name));
  EXPECT_THAT(server.admin({"show", match.match})->output(), HasSubstr(name));
  EXPECT_THAT(server.sql(".dump"), testing::Each(testing::Not(HasSubstr(token))));
  EXPECT_THAT(server.program().errors(), testing::Not(HasSubstr(token)));
}

TEST(Wire, AHelloThatCannotBeServedSaysWhy) {
  const TestServer server({"--handshake-ms", "1500"});
  const auto reason = [](const ServerUrl& url, const std::string& body) {
    RawClient client(url);
    std::string given = client.ask_json(R"({"request":1,)" + body + "}").refused().reason();
    client.await_close();
    return given;
  };
  EXPECT_THAT(reason(server.url(), R"("hello":{"protocol":2})"), HasSubstr("Upgrade the server"));
  EXPECT_THAT(reason(server.url(), R"("hello":{})"), HasSubstr("Upgrade the client"));
  EXPECT_THAT(reason(server.url(), R"("watch":{})"), HasSubstr("must be a hello"));
  EXPECT_THAT(reason(server.url().with_match("nope"), R"("hello":{"protocol":1})"),
              HasSubstr("no match 'NOPE'"));
  EXPECT_NO_THROW(RawClient(server.url()).await_close()) << "A silent client must be cut off.";
}

TEST(Wire, ARepeatedCreateGivesTheSameMatchAndABadOneSaysWhy) {
  TestServer server;
  const ServerUrl first = new_match(server, create_frame(0));
  server.stop(SIGKILL);
  server.start();
  EXPECT_EQ(new_match(server, create_frame(0)), first);
  EXPECT_NE(new_match(server, create_frame(1)), first);

  pb::ClientFrame bad = create_frame(2);
  (*bad.mutable_create()->mutable_settings())["fgo"] = 0;
  EXPECT_THAT(ask_server(server, bad).refused().reason(), HasSubstr("Did you mean 'fog'?"));
  bad.mutable_create()->set_game("chess");
  EXPECT_THAT(ask_server(server, bad).refused().reason(), HasSubstr("Choose from: invasion"));
  EXPECT_EQ(ask_server(server, create_frame(2, {4})).refused().code(), "unknown_seat");
}

TEST(Wire, BotsPlayOnAfterARestartWithNobodyConnectedAndADamagedMatchStopsNoOther) {
  TestServer server({"--beacon-ms", "20", "--idle-unload-ms", "0"});
  const ServerUrl damaged = new_match(server, create_frame(0, {0, 1, 2, 3}));
  const ServerUrl sound = new_match(server, create_frame(1, {0, 1, 2, 3}));
  ASSERT_TRUE(eventually([&] {
    return server.sql("SELECT min(coalesce(last_step, 0)) >= 2 FROM v_matches")[0] == "1";
  }));
  server.stop(SIGKILL);
  // Both go back to their third step, so that neither can have finished already.
  server.sql(
      "DELETE FROM steps WHERE step > 2; UPDATE matches SET status = 'running', winner = NULL; "
      "UPDATE steps SET changes = '{}' WHERE match_id = 1 AND step = 1",
      false);
  server.start();

  ASSERT_TRUE(eventually(
      [&] { return server.sql("SELECT 1 FROM v_matches WHERE status = 'running'").empty(); }));
  EXPECT_EQ(RawClient(sound).hello().match().phase(), pb::MatchInfo::FINISHED);
  EXPECT_EQ(RawClient(damaged).hello().match().phase(), pb::MatchInfo::SET_ASIDE);
  EXPECT_THAT(server.program().errors(),
              HasSubstr(damaged.match + " is set aside: Step 1 does not match its hash."));
}

}  // namespace
}  // namespace redoubt
