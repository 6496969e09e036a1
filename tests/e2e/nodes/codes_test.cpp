#include <gtest/gtest.h>

#include "common/protocol/nodes.hpp"

namespace redoubt {
namespace {

TEST(NodeCodes, ACodeIsUnderstoodHoweverItsDashWasTakenDown) {
  for (const char* typed : {"12-7HGQGWSM", " 12 7hgqgwsm ", "12 – 7HGQGWSM", "12\u20117HGQGWSM"})
    EXPECT_EQ(code_as_heard(typed), "12-7HGQGWSM") << typed;
  EXPECT_EQ(code_as_heard("7hgqgwsm"), "7HGQGWSM");
  for (const char* typed : {"", "-", "2-", "-ABCD", "X-ABCD", "02-ABCD", "100-ABCD", "2-AB/CD"})
    EXPECT_EQ(code_as_heard(typed), std::nullopt) << typed;
}

TEST(NodeCodes, ALinkNamesTheNodeOnlyIfTheCodeWouldLeadElsewhere) {
  const ServerUrl server = ServerUrl::parse("wss://host/games/n/3");
  EXPECT_EQ(link_to_match(server, 1, "1-ABCD").text(), "wss://host/games/m/1-ABCD");
  EXPECT_EQ(link_to_match(server, 0, "ABCD").text(), "wss://host/games/m/ABCD");
  EXPECT_EQ(link_to_match(server, 1, "ABCD").text(), "wss://host/games/n/1/m/ABCD");
  EXPECT_EQ(link_to_match(server, 0, "1-ABCD").text(), "wss://host/games/n/0/m/1-ABCD");
  EXPECT_EQ(link_to_match(server, std::nullopt, "ABCD").text(), "wss://host/games/n/3/m/ABCD");
}

}  // namespace
}  // namespace redoubt
