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

TEST(ServerUrl, HasAFormForPeopleThatReadsBackAsTheSameServer) {
  for (const auto& [typed, link] : {std::pair{"host", "http://host:7420/"},
                                    {"ws://host:80/games/m/a", "http://host/games/m/A"},
                                    {"wss://[::1]/m/a", "https://[::1]/m/A"},
                                    {"HTTP://host", "http://host/"},
                                    {"https://host:80/games", "https://host:80/games/"}}) {
    EXPECT_EQ(ServerUrl::parse(typed).link(), link);
    EXPECT_EQ(ServerUrl::parse(link), ServerUrl::parse(typed));
  }
}

TEST(ServerUrl, IsFoundInWhatAChatProgramMakesOfIt) {
  for (const std::string scheme : {"ws", "http", "WS"}) {
    const std::string server = scheme + "://127.0.0.1:22000";
    const std::string link = server + "/m/2-AB7";
    for (const std::string& pasted :
         {link + ".", "<" + link + ">", "`" + link + "`", link + "\u00a0", link + "\u200b",
          "Match 2-AB7, round 3: waiting for Ann (West). " + link, server + "/m/２－ＡＢ７",
          server + "/M/2-AB7", "[Join](" + link + ")", "“" + link + "”!", link + "\r\nSee you",
          "Rules: https://example.org/rules, game: " + link}) {
      EXPECT_EQ(ServerUrl::parse(pasted).text(), "ws://127.0.0.1:22000/m/2-AB7") << pasted;
    }
  }
}

TEST(ServerUrl, TakesSecretsFromItsEndingAndNeverShowsThem) {
  const std::string token(64, 'a');
  const std::string key(64, 'b');
  const ServerUrl both = ServerUrl::parse("https://host/m/A#token=" + token + "&key=" + key + ".");
  EXPECT_EQ(both.token, token);
  EXPECT_EQ(both.player_key, key);
  EXPECT_EQ(both.text(), "wss://host/m/A");
  EXPECT_EQ(both.link(), "https://host/m/A");
  EXPECT_EQ(both.with_match("B").token, "");
  EXPECT_EQ(both.with_match("B").player_key, key);
  EXPECT_EQ(ServerUrl::parse("http://host#key=" + key).player_key, key);
  EXPECT_THROW(ServerUrl::parse("http://host/#key=" + key.substr(1)), InputError);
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
