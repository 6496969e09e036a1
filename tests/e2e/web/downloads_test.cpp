#include <list>

#include "tests/e2e/web/web_support.hpp"

namespace redoubt {
namespace {

/// Far more than the system holds for a peer that is not reading.
constexpr std::size_t kLargeFile = std::size_t{24} << 20;

class Downloads : public testing::Test {
 protected:
  Downloads() { site.folder.write("assets/large.4d.wasm", std::string(kLargeFile, 'w')); }

  static void ask_for_file(const BareSocket& socket) {
    socket.write("GET /assets/large.4d.wasm HTTP/1.1\r\nHost: x\r\n\r\n");
  }

  /// Reads the reply's head alone, and gives its status.
  std::string stall(const TestServer& server, const char* from = "127.0.0.1") {
    ask_for_file(sockets.emplace_back(server.url().endpoint.port, from));
    return text_after(sockets.back().read_until("\r\n\r\n"), " ", ' ');
  }

  TestSite site;
  std::list<BareSocket> sockets;
};

TEST_F(Downloads, OfAClubAtOneAddressFitTheDefaultsShareTheFileAndLeavePlayAlone) {
  TestServer server(site.flags({"--limit-loopback", "true", "--handshake-ms", "600000"}));
  const long before = peak_megabytes(server);
  constexpr int kPeople = 40;
  constexpr int kRequestsOfABrowser = 6;
  for (int count = 0; count < kPeople * kRequestsOfABrowser; ++count)
    sockets.emplace_back(server.url().endpoint.port);
  for (const BareSocket& socket : sockets) ask_for_file(socket);
  for (const BareSocket& socket : sockets)
    ASSERT_THAT(socket.read_until("\r\n\r\n"), StartsWith("HTTP/1.1 200"));
  EXPECT_LT(peak_megabytes(server) - before, 100);

  for (int count = 0; count < kPeople * 3; ++count) {
    ASSERT_THAT(sockets.emplace_back(server.url().endpoint.port).upgrade(),
                StartsWith("HTTP/1.1 101"));
  }
  RawClient player(create_match(server));
  take_open_seat(player);
  EXPECT_TRUE(play_first_list(player).has_accepted());
}

TEST_F(Downloads, AreBoundedForEachAddressAndInAllAndLeaveRoomForPlayers) {
  const TestServer server(
      site.flags({"--limit-loopback", "true", "--max-connections", "12",
                  "--max-connections-per-address", "2", "--handshake-ms", "600000"}));
  EXPECT_EQ(stall(server), "200");
  EXPECT_EQ(stall(server), "200");
  EXPECT_EQ(stall(server), "429");
  EXPECT_THAT(sockets.back().read_until(), HasSubstr("2 downloads"));
  EXPECT_EQ(stall(server, "127.0.0.2"), "200");
  EXPECT_EQ(stall(server, "127.0.0.3"), "503");
  EXPECT_EQ(RawClient(server.url()).hello().protocol(), 1U);
  sockets.clear();
  EXPECT_TRUE(eventually([&] { return Fetch(server.url().endpoint, "/").status == 200; }));
}

TEST_F(Downloads, LastAsLongAsTheyMakeProgressAndNoLonger) {
  const TestServer server(site.flags({"--handshake-ms", "2000"}));
  ASSERT_EQ(stall(server), "200");
  ASSERT_EQ(stall(server), "200");
  // A little of the file in each 20 ms, for longer than a download may stand still.
  std::size_t received = 0;
  for (int piece = 0; piece < 400; ++piece) {
    received += sockets.back().read(32 << 10).size();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  EXPECT_EQ(received + sockets.back().read(kLargeFile).size(), kLargeFile);
  EXPECT_LT(sockets.front().read(kLargeFile).size(), kLargeFile);
}

}  // namespace
}  // namespace redoubt
