// The addresses at which other machines can reach this one.
#pragma once

#include <vector>

#include "common/protocol/address.hpp"
#include "server/net/ip_address.hpp"

namespace redoubt {

struct NetworkInterface {
  std::string name;
  IpAddress address;
};

/// An entry for each address of each interface that is connected.
std::vector<NetworkInterface> network_interfaces();

/// Where a listener is reached, the likeliest first: at its own address, or if it listens on all,
/// at those of the interfaces. That leaves out loopback, and so may be none.
std::vector<Endpoint> reachable_at(const Endpoint& listener,
                                   std::vector<NetworkInterface> interfaces);

}  // namespace redoubt
