#include "common/protocol/address.hpp"

#include <gtest/gtest.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

TEST(ServerUrl, IsReadAsPeopleTypeOrPasteIt) {
  for (const auto& [typed, meant] : {std::pair{" example.org ", "ws://example.org:7420"},
                                     {"WS://10.0.0.1:80/", "ws://10.0.0.1:80"},
                                     {"WSS://example.org/m/a2", "wss://example.org/m/A2"},
                                     {"wss://[::1]:7420", "wss://[::1]:7420"},
                                     {"[::1]", "ws://[::1]:7420"},
                                     {"ws://[::1]:9/m/abc2/", "ws://[::1]:9/m/ABC2"},
                                     {"host/games/m/ABC?utm=1", "ws://host:7420/games/m/ABC"}}) {
    EXPECT_EQ(ServerUrl::parse(typed).text(), meant);
  }
  EXPECT_EQ(ServerUrl::parse("host/games/m/abc").with_match("").path(), "/games/");
}

TEST(ServerUrl, KeepsItsPasswordForAMatchAndOutOfTheLink) {
  ServerUrl url = ServerUrl::parse("wss://host");
  url.password = "sesame";
  EXPECT_EQ(url.endpoint.port, 443);
  EXPECT_EQ(url.with_match("a").password, "sesame");
  EXPECT_EQ(url.with_match("a").text(), "wss://host/m/A");
}

TEST(ServerUrl, NonsenseIsRefused) {
  for (const char* typed :
       {"", "ftp://host", "host:", "host:x", ":7420", "::1", "a b", "host/m/a b"}) {
    EXPECT_THROW(ServerUrl::parse(typed), InputError) << typed;
  }
}

}  // namespace
}  // namespace redoubt
