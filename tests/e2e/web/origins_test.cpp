#include "tests/e2e/web/web_support.hpp"

namespace redoubt {
namespace {

std::string status_for(const TestServer& server, const std::string& origin) {
  return text_after(BareSocket(server.url().endpoint.port).upgrade("", origin), " ", ' ');
}

TEST(Origins, AllMayConnectUntilSomeAreListed) {
  EXPECT_EQ(status_for(TestServer(), "https://elsewhere.example"), "101");
  const TestServer server({"--allowed-origins", "own, HTTPS://Club.example/"});
  for (const char* origin : {"", "http://x", "https://x", "https://club.example:443"})
    EXPECT_EQ(status_for(server, origin), "101") << origin;
  for (const char* origin : {"null", "http://x:81", "http://x.example", "http://club.example"})
    EXPECT_EQ(status_for(server, origin), "403") << origin;
  EXPECT_EQ(status_for(TestServer({"--allowed-origins", "https://club.example"}), "http://x"),
            "403");
  EXPECT_THAT(start_failure({"--allowed-origins", "club.example"}),
              HasSubstr("'club.example' is neither own nor an origin"));
}

TEST(Origins, APageOnThisMachineIsHeldToTheLimitsAndProgramsUseNoneOfThem) {
  const TestServer server({"--max-connections-per-address", "1", "--handshake-ms", "600000"});
  const Visitor program(server.url());
  const BareSocket page(server.url().endpoint.port);
  EXPECT_THAT(page.upgrade("", "http://x"), StartsWith("HTTP/1.1 101"));
  EXPECT_EQ(status_for(server, "http://x"), "429");
  EXPECT_EQ(status_for(server, ""), "101");
}

TEST(Origins, APageIsNotToldOfTheHostsFiles) {
  const TestServer server;
  std::ofstream(server.data_dir() / "boards/broken.svg") << "<svg";
  const auto games_for = [&](const std::string& origin) {
    const BareSocket socket(server.url().endpoint.port);
    socket.upgrade("", origin);
    socket.write(client_message(kHello) + client_message(R"({"list_games":{}})"));
    const std::string start = socket.read_until("\"offers\"");
    // The refusal of an empty request marks the end.
    socket.write(client_message("{}"));
    return start + socket.read_until("unknown_request");
  };
  EXPECT_THAT(games_for(""), HasSubstr("broken.svg"));
  EXPECT_THAT(games_for("http://x"), Not(HasSubstr("broken.svg")));
}

}  // namespace
}  // namespace redoubt
