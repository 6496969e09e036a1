// How much one address, and all of them together, may ask of a server.
#pragma once

#include <vector>

#include "server/net/ip_address.hpp"
#include "server/net/origins.hpp"

namespace redoubt {

struct AdmissionLimits {
  std::size_t connections = 16'000;
  std::size_t connections_per_address = 256;
  std::size_t messages_per_second = 50;
  bool limit_loopback = false;
  std::vector<IpRange> trusted_proxies;
  AllowedOrigins origins;
};

}  // namespace redoubt
