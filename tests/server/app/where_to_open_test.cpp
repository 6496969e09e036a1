#include "server/app/where_to_open.hpp"

#include <gmock/gmock.h>

namespace redoubt {
namespace {

using testing::ElementsAre;

std::vector<NetworkInterface> interfaces_of_a_laptop() {
  std::vector<NetworkInterface> all;
  for (const auto& [name, address] : {std::pair{"lo", "127.0.0.1"},
                                      {"docker0", "172.17.0.1"},
                                      {"wlan0", "2001:db8::7"},
                                      {"wlan0", "fe80::7"},
                                      {"eth0", "10.0.0.7"},
                                      {"wlan0", "192.168.1.7"}}) {
    all.push_back({name, IpAddress::parse(address).value()});
  }
  return all;
}

TEST(WhereToOpen, OnEveryAddressItNamesTheMachinesOwnWithTheLikeliestFirst) {
  EXPECT_THAT(
      where_to_open({{"0.0.0.0"}}, {}, true, interfaces_of_a_laptop()),
      ElementsAre("Open http://192.168.1.7:7420/ in a browser",
                  "It is also at http://10.0.0.7:7420/", "It is also at http://172.17.0.1:7420/"));
  EXPECT_THAT(reachable_at({"::", 80}, interfaces_of_a_laptop()),
              ElementsAre(Endpoint{"192.168.1.7", 80}, Endpoint{"10.0.0.7", 80},
                          Endpoint{"2001:db8::7", 80}, Endpoint{"172.17.0.1", 80}));
  EXPECT_THAT(where_to_open({{"0.0.0.0"}}, {}, true, {}),
              ElementsAre("Open http://127.0.0.1:7420/ in a browser"));
}

TEST(WhereToOpen, APublicAddressIsTheOnlyOneNamed) {
  EXPECT_THAT(where_to_open({{"127.0.0.1"}}, ServerUrl::parse("wss://play.example.org"), false, {}),
              ElementsAre("Open https://play.example.org/ in the desktop client. This server has "
                          "no browser client"));
}

TEST(WhereToOpen, TheMachinesInterfacesAreRead) {
  EXPECT_THAT(
      network_interfaces(),
      testing::Contains(testing::Field(&NetworkInterface::address, IpAddress::parse("127.0.0.1"))));
}

}  // namespace
}  // namespace redoubt
