#include <csignal>

#include "tests/e2e/web/web_support.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class PlayerKeys : public testing::Test {
 protected:
  /// As a device would that has only a key.
  pb::ServerFrame return_to(int seat, const std::string& with) const {
    return Visitor(match).join(99, with_key(with, fmt::format(R"("seat":{})", seat)));
  }

  TestServer server{{"--log-level", "debug"}};
  ServerUrl match = create_match(server);
  std::string key = numbered_token(100);
  std::string other_key = numbered_token(101);
};

TEST_F(PlayerKeys, ASecondDeviceTakesOverAfterACrashAndTheFirstStillHasTheSeat) {
  Visitor first(match);
  sit_with_key(first, key);
  ASSERT_TRUE(first.ask_json(R"({"request":1,"change_seat":{"action":"HAND_TO_BOT"}})").has_done());
  server.stop(SIGKILL);
  server.start();

  const pb::ServerFrame back = return_to(0, key);
  ASSERT_TRUE(back.joined().has_seat()) << back.DebugString();
  EXPECT_EQ(back.joined().match().seats(0).player(), "Ada");
  EXPECT_EQ(back.joined().match().seats(0).bot(), "");
  EXPECT_TRUE(Visitor(match).join(0, R"("name":"")").joined().has_seat());
}

TEST_F(PlayerKeys, OpenOnlyTheSeatsThatTheyHoldAndAreKeptNowhere) {
  Visitor first(match);
  sit_with_key(first, key);
  EXPECT_EQ(return_to(0, other_key).refused().code(), "unknown_token");
  EXPECT_EQ(return_to(1, key).refused().code(), "unknown_token");
  EXPECT_EQ(return_to(256, key).refused().code(), "unknown_token");
  EXPECT_EQ(return_to(0, "abc").refused().code(), "bad_player_key");
  EXPECT_EQ(Visitor(match).join(99, with_key(key, R"("name":"")")).refused().code(),
            "unknown_token");
  EXPECT_EQ(Visitor(match).join(99, with_key(key, R"("seat":0,"name":"Bo")")).refused().code(),
            "match_full");
  EXPECT_EQ(first.list("abc").refused().code(), "bad_player_key");
  server.stop(SIGTERM);
  EXPECT_THAT(server.program().errors(), Not(HasSubstr(key)));
  EXPECT_THAT(server.sql(".dump"), testing::Each(Not(HasSubstr(key))));
}

TEST_F(PlayerKeys, ATokenAddsAKeyToItsSeatWhichKeepsTheLatestEight) {
  RawClient first(match);
  take_open_seat(first);
  for (const int number : {0, 1, 2, 3, 4, 5, 6, 7, 7, 8}) {
    const std::string fields = with_key(numbered_token(100 + number), R"("reconnecting":true)");
    ASSERT_TRUE(Visitor(match).join(0, fields).has_joined());
  }
  server.stop(SIGKILL);
  server.start();
  EXPECT_EQ(return_to(0, numbered_token(100)).refused().code(), "unknown_token");
  EXPECT_TRUE(return_to(0, numbered_token(101)).has_joined());
  EXPECT_TRUE(return_to(0, numbered_token(108)).has_joined());
}

TEST_F(PlayerKeys, AreVoidOnceTheSeatIsGivenUp) {
  Visitor first(match);
  sit_with_key(first, key);
  Visitor second(match);
  ASSERT_TRUE(second.join(99, with_key(key, R"("seat":0)")).has_joined());
  first.send(R"({"change_seat":{"action":"REOPEN"}})", true);
  EXPECT_EQ(first.await_close(), "unseated");
  EXPECT_EQ(second.await_close(), "unseated");
  EXPECT_EQ(return_to(0, key).refused().code(), "unknown_token");
  EXPECT_THAT(Visitor(server.url()).codes_of(key), IsEmpty());
}

TEST_F(PlayerKeys, ListTheirMatchesNewestFirstWhetherOrNotTheyAreInMemory) {
  const ServerUrl newer = create_match(server, 1);
  const ServerUrl others = create_match(server, 2);
  for (const ServerUrl& each : {newer, match, others}) {
    Visitor player(each);
    sit_with_key(player, each == others ? other_key : key);
    if (each == match) player.resign();
  }
  for (const bool is_restarted : {false, true}) {
    if (is_restarted) {
      server.stop(SIGTERM);
      server.start();
    }
    Visitor device(server.url());
    ASSERT_THAT(device.codes_of(key), ElementsAre(newer.match, match.match));
    const pb::Matches listed = device.list(key).matches();
    const pb::MatchInfo& running = listed.matches(0);
    EXPECT_EQ(running.round(), 1U);
    EXPECT_TRUE(running.seats(0).mine() && running.seats(0).waited_for());
    EXPECT_FALSE(running.seats(1).mine() || running.seats(1).waited_for());
    EXPECT_EQ(listed.matches(1).phase(), pb::MatchInfo::FINISHED);
    EXPECT_THAT(server.sql("SELECT created_at FROM matches WHERE code = '" + newer.match + "'"),
                ElementsAre(std::to_string(running.created_at())));
    EXPECT_THAT(device.codes_of(""), IsEmpty());
  }
}

TEST_F(PlayerKeys, ListAHundredMatchesAtMost) {
  Visitor creator(server.url());
  std::string newest;
  for (int number = 1; number <= 101; ++number) {
    newest = creator
                 .ask_json(R"({"request":1,"create":{"game":"skirmish","token":")" +
                           numbered_token(number) + R"("}})")
                 .created()
                 .code();
    Visitor(match.with_match(newest)).join(0, with_key(key, R"("name":"Ada")"));
  }
  const auto codes = creator.codes_of(key);
  ASSERT_EQ(codes.size(), 100U);
  EXPECT_EQ(codes.front(), newest);
}

}  // namespace
}  // namespace redoubt
