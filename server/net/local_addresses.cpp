#include "server/net/local_addresses.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <tuple>

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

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

/// Least first: a real network before a container's or a tunnel's, and a home's usual range first.
auto unlikeliness(const NetworkInterface& interface) {
  constexpr std::array kVirtual{"docker", "br-",    "veth", "virbr", "vmnet", "vboxnet",   "lxc",
                                "lxd",    "podman", "tun",  "tap",   "wg",    "tailscale", "zt"};
  const bool is_virtual = std::ranges::any_of(
      kVirtual, [&](const char* start) { return interface.name.starts_with(start); });
  const auto is_in = [&](const char* range) {
    return IpRange::parse(range).contains(interface.address);
  };
  return std::tuple(is_virtual, is_in("169.254.0.0/16"), interface.address.is_v6,
                    !is_in("192.168.0.0/16"));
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

std::vector<Endpoint> reachable_at(const Endpoint& listener,
                                   std::vector<NetworkInterface> interfaces) {
  const auto bound = IpAddress::parse(listener.host);
  if (!bound || !bound->is_any()) return {listener};
  // A browser takes no link-local IPv6 address.
  const IpRange link_local = IpRange::parse("fe80::/10");
  std::ranges::stable_sort(interfaces, {}, unlikeliness);
  std::vector<Endpoint> endpoints;
  for (const auto& [name, address] : interfaces) {
    if (address.is_loopback() || link_local.contains(address)) continue;
    if (bound->is_v6 || !address.is_v6) endpoints.push_back({address.text(), listener.port});
  }
  return endpoints;
}

}  // namespace redoubt
