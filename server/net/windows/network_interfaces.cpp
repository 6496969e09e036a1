#include <filesystem>

#include <ws2tcpip.h>
// It needs Winsock first.
#include <iphlpapi.h>

#include "server/net/local_addresses.hpp"

namespace redoubt {

std::vector<NetworkInterface> network_interfaces() {
  std::vector<IP_ADAPTER_ADDRESSES> room(512);
  auto size = static_cast<ULONG>(room.size() * sizeof room[0]);
  if (GetAdaptersAddresses(AF_UNSPEC, 0, nullptr, room.data(), &size) != NO_ERROR) return {};
  std::vector<NetworkInterface> found;
  for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp) continue;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      std::array<char, NI_MAXHOST> text{};
      getnameinfo(each->Address.lpSockaddr, each->Address.iSockaddrLength, text.data(), text.size(),
                  nullptr, 0, NI_NUMERICHOST);
      if (const auto address = IpAddress::parse(text.data()))
        found.push_back({std::filesystem::path(adapter->Description).string(), *address});
    }
  }
  return found;
}

}  // namespace redoubt
