#include <csignal>

#include "tests/e2e/web/web_support.hpp"

namespace redoubt {
namespace {

pb::ServerFrame ask_to_share(const ServerUrl& match, const char* action) {
  return Visitor(match).ask_json(
      fmt::format(R"({{"request":1,"share":{{"action":"{}"}}}})", action));
}

ServerUrl link_after(const ServerUrl& match, const char* action) {
  const pb::ServerFrame reply = ask_to_share(match, action);
  if (reply.shared().links_size() != 1) throw std::runtime_error(reply.DebugString());
  return ServerUrl::parse(reply.shared().links(0));
}

bool is_shared(const ServerUrl& match) {
  return !ask_to_share(match, "ASK").shared().links().empty();
}

std::string refusal_of_hello(const ServerUrl& url) {
  return RawClient(url).ask_json(kHello).refused().code();
}

class SharedMatch : public testing::Test {
 protected:
  void restart() {
    server.stop(SIGKILL);
    server.start();
  }

  TestSite site;
  TestServer server{site.flags(
      {"--allowed-origins", "own", "--share-on", "127.0.0.2", "--max-matches-per-minute", "1"})};
  ServerUrl match = create_match(server, 0);
  ServerUrl unshared = create_match(server, 1);
  ServerUrl link = link_after(match, "START");
  std::string key = numbered_token(100);
};

TEST_F(SharedMatch, IsPlayedThroughItsLinkWhichOutlastsARestart) {
  EXPECT_EQ(ask_to_share(match, "START").shared().links(0),
            fmt::format("http://127.0.0.2:{}/m/{}", link.endpoint.port, match.match));
  restart();
  EXPECT_EQ(link_after(match, "ASK"), link);
  EXPECT_FALSE(is_shared(unshared));
  EXPECT_THAT(Fetch(link.endpoint, link.path()).body, HasSubstr("Invasion on Redoubt"));
  EXPECT_EQ(Fetch(link.endpoint, "/assets/app.1a.js").body, "plain script");
  RawClient guest(link);
  take_open_seat(guest);
  EXPECT_TRUE(play_first_list(guest).has_accepted());
}

TEST_F(SharedMatch, IsAllThatAGuestCanReach) {
  Visitor host(server.url());
  const ServerUrl listed = match.with_match(
      host.ask_json(R"({"request":1,"create":{"game":"skirmish","arrangement":{"listed":true},)"
                    R"("token":")" +
                    numbered_token(2) + R"("}})")
          .created()
          .code());
  for (const ServerUrl& each : {link, unshared}) {
    Visitor player(each);
    sit_with_key(player, key);
  }
  for (const std::string& code : {unshared.match, listed.match, std::string("NOSUCH")}) {
    EXPECT_EQ(refusal_of_hello(link.with_match(code)), "not_shared");
    EXPECT_THAT(Fetch(link.endpoint, "/m/" + code).body, StartsWith("<title>Redoubt</title>"));
  }
  for (const char* path : {"/healthz", "/readyz", "/metrics"})
    EXPECT_EQ(Fetch(link.endpoint, path).status, 404) << path;

  Visitor guest(link.with_match(""));
  EXPECT_EQ(guest.ask_json(create_json(3)).refused().code(), "not_shared");
  EXPECT_THAT(guest.codes_of(key), testing::ElementsAre(match.match));
  EXPECT_THAT(host.codes_of(""), testing::ElementsAre(listed.match));
  EXPECT_THAT(guest.codes_of(""), testing::IsEmpty());
  std::ofstream(server.data_dir() / "boards/broken.svg") << "<svg";
  const pb::Games games = guest.ask_json(R"({"request":1,"list_games":{}})").games();
  EXPECT_GT(games.offers_size(), 0);
  EXPECT_EQ(games.board_faults_size(), 0);
}

TEST_F(SharedMatch, IsNotForAGuestOrAPageOrAProxysClientToChange) {
  EXPECT_EQ(ask_to_share(link, "STOP").refused().code(), "not_local");
  for (const auto& [forwarded_for, origin] : {std::pair{"", "http://x"}, {"127.0.0.1", ""}}) {
    const BareSocket socket(server.url().endpoint.port);
    socket.upgrade(forwarded_for, origin, match.path());
    socket.write(client_message(kHello) + client_message(R"({"share":{"action":"STOP"}})") +
                 client_message("{}"));
    EXPECT_THAT(socket.read_until("unknown_request"), HasSubstr("not_local"));
  }
  EXPECT_TRUE(is_shared(match));
  EXPECT_EQ(ask_to_share(server.url(), "START").refused().code(), "no_match");
}

TEST_F(SharedMatch, LeadsOnToItsRematchAndItsGuestsAreHeldToTheLimits) {
  const auto rematch_after = [&](const ServerUrl& url, int token) {
    Visitor guest(url);
    sit_with_key(guest, key);
    guest.resign();
    return guest.ask_json(R"({"request":1,"rematch":{"token":")" + numbered_token(token) + "\"}}");
  };
  const std::string next = rematch_after(link, 7).created().code();
  restart();
  EXPECT_EQ(link_after(match.with_match(next), "ASK"), link.with_match(next));
  const std::string last = rematch_after(link.with_match(next), 8).created().code();
  EXPECT_EQ(rematch_after(link.with_match(last), 9).refused().code(), "too_many_matches");
  ask_to_share(match.with_match(last), "STOP");
  EXPECT_FALSE(is_shared(match));
}

TEST_F(SharedMatch, DropsItsGuestsWhenStoppedAndTheLastClosesThePort) {
  Visitor second_guest(link_after(unshared, "START"));
  Visitor guest(link);
  Visitor at_front_page(link.with_match(""));
  EXPECT_EQ(ask_to_share(match, "STOP").shared().links_size(), 0);
  EXPECT_EQ(guest.await_close(), "not_shared");
  EXPECT_EQ(refusal_of_hello(link), "not_shared");
  EXPECT_TRUE(second_guest.list(key).has_matches());

  ask_to_share(unshared, "STOP");
  EXPECT_EQ(at_front_page.await_close(), "not_shared");
  EXPECT_EQ(Fetch(link.endpoint, "/").status, 0);
  restart();
  EXPECT_EQ(Fetch(link.endpoint, "/").status, 0);
  EXPECT_EQ(link_after(match, "START"), link);
}

TEST_F(SharedMatch, GetsANewLinkIfItsPortIsTakenMeanwhile) {
  server.stop(SIGTERM);
  const ScratchFolder folder;
  Program other({"redoubt-server", "--listen", link.endpoint.text(), "--data-dir", folder.path()});
  ASSERT_TRUE(eventually([&] { return !other.output().empty(); }));
  server.start();
  const ServerUrl moved = link_after(match, "ASK");
  EXPECT_NE(moved, link);
  EXPECT_EQ(RawClient(moved).hello().match().code(), match.match);
}

TEST_F(SharedMatch, IsNoLongerSharedOnceItIsLongOverOrTheFileIsDamaged) {
  server.stop(SIGTERM);
  server.sql("UPDATE matches SET status = 'expired', created_at = 0", false);
  server.start();
  EXPECT_EQ(Fetch(link.endpoint, "/").status, 0);
  std::ofstream(server.data_dir() / "shared.toml") << "port = [";
  restart();
  EXPECT_THAT(server.program().errors(), HasSubstr("shared.toml:1"));
  EXPECT_FALSE(is_shared(match));
}

TEST(Share, SaysWhyItCannot) {
  const TestServer plain;
  EXPECT_EQ(ask_to_share(create_match(plain), "START").refused().code(), "sharing_off");
  const TestServer blocked({"--share-on", plain.url().endpoint.text()});
  const pb::Refusal refusal = ask_to_share(create_match(blocked), "START").refused();
  EXPECT_EQ(refusal.code(), "share_failed");
  EXPECT_THAT(refusal.reason(), HasSubstr("Address already in use"));
}

}  // namespace
}  // namespace redoubt
