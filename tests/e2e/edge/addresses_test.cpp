#include <list>

#include "common/base/files.hpp"
#include "server/host/bans.hpp"
#include "server/net/peer_rate_limit.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

IpAddress ip(std::string_view text) { return IpAddress::parse(text).value(); }

TEST(IpRanges, HoldJustTheirAddressesAndNonsenseIsRefused) {
  EXPECT_EQ(IpRange::parse(" 172.20.1.2/12").text(), "172.16.0.0/12");
  EXPECT_TRUE(IpRange::parse("172.16.0.0/12").contains(ip("::ffff:172.31.255.255")));
  EXPECT_FALSE(IpRange::parse("172.16.0.0/12").contains(ip("172.32.0.0")));
  EXPECT_FALSE(IpRange::parse("::/0").contains(ip("0.0.0.0")));
  EXPECT_EQ(banned_range("2001:DB8::1").text(), "2001:db8::/64");
  for (const char* typed :
       {"", "proxy", "10.0.0", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.1:80"}) {
    EXPECT_THROW(IpRange::parse(typed), InputError) << typed;
  }
}

TEST(ForwardedFor, NamesTheRightmostHopThatIsNotATrustedProxy) {
  const std::vector proxies{IpRange::parse("10.0.0.0/8")};
  for (const auto& [header, client] : {std::pair{"192.0.2.1, 192.0.2.2,10.0.0.2", "192.0.2.2"},
                                       {"192.0.2.1:443", "192.0.2.1"},
                                       {"[2001:db8::1]:443", "2001:db8::1"},
                                       {"192.0.2.1, unknown", "10.0.0.1"},
                                       {"10.0.0.3", "10.0.0.3"},
                                       {"", "10.0.0.1"}}) {
    EXPECT_EQ(forwarded_client(ip("10.0.0.1"), header, proxies).text(), client);
  }
  EXPECT_EQ(forwarded_client(ip("192.0.2.9"), "192.0.2.1", proxies).text(), "192.0.2.9");
}

TEST(ConnectionLimiter, CountsIpv6ByItsPrefixAndKeepsOnlyAFewConnectionsToRefuseThem) {
  const auto limiter =
      std::make_shared<ConnectionLimiter>(AdmissionLimits{.connections_per_address = 1});
  std::list<ConnectionLimiter::Slot> slots;
  EXPECT_FALSE(slots.emplace_back(limiter, ip("2001:db8::1")).rejection());
  EXPECT_FALSE(slots.emplace_back(limiter, ip("2001:db8:0:1::1")).rejection());
  for (std::size_t count = 0; count <= ConnectionLimiter::kMostBeingRejectedPerAddress; ++count) {
    EXPECT_TRUE(slots.emplace_back(limiter, ip("2001:db8::2")).rejection());
    EXPECT_EQ(slots.back().must_drop(), count == ConnectionLimiter::kMostBeingRejectedPerAddress);
  }
  slots.pop_front();
  EXPECT_FALSE(slots.emplace_back(limiter, ip("2001:db8::2")).rejection());
}

TEST(PeerRateLimit, CountsAnIpv6SubnetAsOneClientAndSparesAnExemptPeer) {
  const auto at = [](int seconds) { return SteadyTime(std::chrono::seconds(seconds)); };
  const Peer peer{ip("2001:db8::1")};
  PeerRateLimit limit(2);
  limit.count(peer, at(0));
  limit.count({ip("2001:db8::2")}, at(0));
  EXPECT_FALSE(limit.allows(peer, at(29)));
  EXPECT_TRUE(limit.allows({peer.address, true}, at(29)));
  EXPECT_TRUE(limit.allows({ip("192.0.2.1")}, at(29)));
  EXPECT_TRUE(limit.allows(peer, at(30)));
}

}  // namespace
}  // namespace redoubt
