#include <list>

#include "common/system/installation.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

constexpr const char* kUpgraded = "HTTP/1.1 101";

pb::ServerFrame hello_with(const TestServer& server, const std::string& password) {
  return RawClient(server.url())
      .ask_json(R"({"request":1,"hello":{"protocol":1,"password":")" + password + R"("}})");
}

TEST(Password, IsNeededAndGuessingIsSlowedAndNoSecretIsLogged) {
  TestServer server({"--password", "sesame", "--limit-loopback", "true", "--max-guesses-per-minute",
                     "2", "--log-level", "debug"});
  for (const char* frame : {R"({"hello":{"password":"sesame"x}})",
                            R"({"hello":{"protocol":"sesame"}})", R"({"hello":"sesame"})"}) {
    RawClient client(server.url());
    client.send(frame, true);
    EXPECT_THAT(client.await(pb::ServerFrame::kRefused).refused().reason(),
                Not(HasSubstr("sesame")));
  }
  EXPECT_EQ(hello_with(server, "").refused().code(), "bad_password");
  EXPECT_EQ(hello_with(server, "sesam").refused().code(), "bad_password");
  EXPECT_TRUE(hello_with(server, "sesame").has_welcome());
  EXPECT_EQ(hello_with(server, "sesame2").refused().code(), "bad_password");
  EXPECT_THAT(hello_with(server, "sesame").refused().reason(),
              HasSubstr("(max-guesses-per-minute)"));
  server.stop(SIGTERM);
  EXPECT_THAT(server.program().errors(),
              AllOf(HasSubstr("wrong password"), Not(HasSubstr("sesam"))));
}

TEST(Password, MayBeComposedAsAnyKeyboardDoesButKeepsItsCase) {
  const TestServer server({"--password", "Zoe\u0308\u00A0B"});
  EXPECT_TRUE(hello_with(server, "Zo\u00EB B ").has_welcome());
  EXPECT_EQ(hello_with(server, "zo\u00EB b").refused().code(), "bad_password");
}

TEST(Limits, UnfinishedHandshakesCountAgainstTheirAddressAndNoOther) {
  const TestServer server({"--limit-loopback", "true", "--max-connections-per-address", "2",
                           "--handshake-ms", "600000"});
  const std::uint16_t port = server.url().endpoint.port;
  std::list<BareSocket> silent;
  for (int count = 0; count < 2; ++count) silent.emplace_back(port);
  EXPECT_EQ(error_of([&] { RawClient client(server.url()); }),
            "Your address has 2 connections, which is the limit (max-connections-per-address).");
  EXPECT_THAT(BareSocket(port).upgrade("203.0.113.1"), StartsWith("HTTP/1.1 429"));
  EXPECT_THAT(BareSocket(port, "127.0.0.2").upgrade(), StartsWith(kUpgraded));
  silent.pop_back();
  EXPECT_TRUE(eventually([&] { return BareSocket(port).upgrade().starts_with(kUpgraded); }));
}

TEST(Limits, LoopbackIsExemptButNotTheClientsOfAProxyThere) {
  const TestServer server({"--trusted-proxies", "127.0.0.2", "--max-connections-per-address", "1",
                           "--handshake-ms", "600000"});
  std::list<BareSocket> open;
  const auto upgrade = [&](const char* from, const std::string& forwarded_for) {
    return open.emplace_back(server.url().endpoint.port, from).upgrade(forwarded_for).substr(9, 3);
  };
  EXPECT_EQ(upgrade("127.0.0.1", ""), "101");
  EXPECT_EQ(upgrade("127.0.0.1", ""), "101");
  EXPECT_EQ(upgrade("127.0.0.2", "203.0.113.1"), "101");
  EXPECT_EQ(upgrade("127.0.0.2", "203.0.113.2"), "101");
  EXPECT_EQ(upgrade("127.0.0.2", "203.0.113.9\r\nX-Forwarded-For: 203.0.113.1"), "429");
  EXPECT_EQ(upgrade("127.0.0.2", "127.0.0.7"), "101");
  EXPECT_EQ(upgrade("127.0.0.2", "127.0.0.7"), "429");
}

TEST(Limits, AFullServerSaysSoAndStillPassesItsHealthCheck) {
  const TestServer server({"--max-connections", "1", "--handshake-ms", "600000"});
  const RawClient first(server.url());
  EXPECT_THAT(error_of([&] { RawClient client(server.url()); }), HasSubstr("(max-connections)"));
  EXPECT_THAT(server.get("/healthz"), StartsWith("HTTP/1.1 200"));
}

TEST(Limits, TheLimitOnOpenFilesIsRaisedAndTheConnectionsFitUnderIt) {
  const ScratchFolder folder;
  Program server({"prlimit", "--nofile=100:300", program_folder() / "redoubt-server", "--listen",
                  "127.0.0.1:0", "--data-dir", folder.path()});
  ASSERT_TRUE(eventually([&] { return !server.output().empty() || server.process().wait(); }));
  EXPECT_THAT(server.errors(), HasSubstr("max-connections is lowered to 108"));
}

TEST(Limits, NewMatchesAndRematchesShareAQuotaThatRepeatsDoNotUse) {
  const TestServer server({"--limit-loopback", "true", "--max-matches-per-minute", "2"});
  const ServerUrl first = create_match(server, 0);
  EXPECT_EQ(create_match(server, 0), first);
  EXPECT_NE(create_match(server, 1).match, "");
  RawClient client(first);
  client.hello();
  EXPECT_THAT(client.ask_json(create_json(2)).refused().reason(),
              HasSubstr("(max-matches-per-minute)"));
  EXPECT_EQ(client.ask_json(R"({"request":1,"rematch":{}})").refused().code(), "too_many_matches");
}

TEST(Limits, CreatesCannotPileUp) {
  const TestServer server;
  const BareSocket client(server.url().endpoint.port);
  client.upgrade();
  std::string burst = client_message(kHello);
  for (int count = 0; count < 300; ++count) burst += client_message(create_json(count));
  // An empty request marks the end, since it is never refused as busy.
  client.write(burst + client_message("{}"));
  EXPECT_THAT(client.read_until("unknown_request"), HasSubstr(R"("code":"busy")"));
}

TEST(Limits, PastTheMessageRateReadingSlowsAndEveryRequestIsAnswered) {
  const TestServer server({"--limit-loopback", "true", "--max-messages-per-second", "20"});
  RawClient client(server.url());
  const auto start = std::chrono::steady_clock::now();
  client.hello();
  for (int count = 0; count < 41; ++count) client.send("", false);
  for (int count = 0; count < 41; ++count)
    EXPECT_EQ(client.await(pb::ServerFrame::kRefused).refused().code(), "unknown_request");
  // A slow machine can only lengthen this.
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds(1));
}

TEST(Limits, AFloodOfPingsOrALongHelloIsCutOff) {
  TestServer server({"--limit-loopback", "true", "--max-messages-per-second", "2", "--log-level",
                     "debug", "--handshake-ms", "600000"});
  const BareSocket pinger(server.url().endpoint.port);
  pinger.upgrade();
  for (int count = 0; count < 200; ++count) pinger.write(client_message("", 9));
  EXPECT_TRUE(eventually_logs(server, "Too many pings (max-messages-per-second)"));
  RawClient stranger(server.url());
  stranger.send(kHello + std::string(5000, ' '), true);
  EXPECT_THAT(stranger.await(pb::ServerFrame::kRefused).refused().reason(),
              HasSubstr("4096 bytes"));
}

TEST(Limits, TheSizesOfAMessageAndOfAListAreTheHostsToSet) {
  const TestServer server({"--max-message-bytes", "2000", "--max-commands", "2"});
  RawClient client(create_match(server));
  take_open_seat(client);
  EXPECT_THAT(client.ask_json(R"({"request":1,"preview":{"decision":1,"draft":[{},{},{}]}})")
                  .refused()
                  .reason(),
              HasSubstr("(max-commands) is 2"));
  client.send(std::string(2001, 'x'), false);
  EXPECT_THAT(client.await_close(), HasSubstr("2000 bytes (max-message-bytes)"));
}

}  // namespace
}  // namespace redoubt
