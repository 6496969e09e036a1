#include <cstring>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "server/net/local_addresses.hpp"

namespace redoubt {
namespace {

std::optional<IpAddress> address_in(const sockaddr* any) {
  if (any == nullptr || (any->sa_family != AF_INET && any->sa_family != AF_INET6))
    return std::nullopt;
  IpAddress address{.is_v6 = any->sa_family == AF_INET6};
  if (address.is_v6) {
    std::memcpy(address.bytes.data(), &reinterpret_cast<const sockaddr_in6*>(any)->sin6_addr, 16);
  } else {
    std::memcpy(address.bytes.data(), &reinterpret_cast<const sockaddr_in*>(any)->sin_addr, 4);
  }
  return address;
}

}  // namespace

std::vector<NetworkInterface> network_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<NetworkInterface> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const auto address = address_in(each->ifa_addr);
    if (address && (each->ifa_flags & IFF_RUNNING) != 0)
      found.push_back({each->ifa_name, *address});
  }
  return found;
}

}  // namespace redoubt
