#include "server/net/local_addresses.hpp"

#include <algorithm>
#include <tuple>

namespace redoubt {
namespace {

/// Least first: a real network before a container's or a tunnel's, and a home's usual range first.
auto unlikeliness(const NetworkInterface& interface) {
  constexpr std::array kVirtual{
      "docker", "br-",  "veth",   "virbr",     "vmnet",     "vboxnet", "lxc",     "lxd",
      "podman", "tun",  "tap",    "wg",        "tailscale", "zt",      "Hyper-V", "VirtualBox",
      "VMware", "TAP-", "Wintun", "WireGuard", "Tailscale", "ZeroTier"};
  const bool is_virtual = std::ranges::any_of(
      kVirtual, [&](const char* start) { return interface.name.starts_with(start); });
  const auto is_in = [&](const char* range) {
    return IpRange::parse(range).contains(interface.address);
  };
  return std::tuple(is_virtual, is_in("169.254.0.0/16"), interface.address.is_v6,
                    !is_in("192.168.0.0/16"));
}

}  // namespace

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
