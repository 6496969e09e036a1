// The addresses that may not connect. They are kept in the `bans` table, and loaded at start.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/net/ip_address.hpp"
#include "server/store/server_records.hpp"

namespace redoubt {

class Connections;
class Storage;

/// An address or a CIDR range as an admin types it. An IPv6 address alone stands for its /64. The
/// table holds the `text()` of this. Throws InputError.
inline IpRange banned_range(std::string_view typed) {
  const IpRange range = IpRange::parse(typed);
  return typed.find('/') == typed.npos ? IpRange::of_client(range.first) : range;
}

class Bans {
 public:
  /// Gets the reason if nothing was changed.
  using Done = std::function<void(const std::optional<std::string>& failure)>;

  Bans(Storage& storage, Connections& connections);

  /// Once the ban is on disk, drops the address's connections. A repeat replaces the reason
  /// and the expiry. Throws as `banned_range` does.
  void ban(BanRecord ban, Done done);

  /// Fails unless just that address or range is banned. Throws as `banned_range` does.
  void unban(std::string_view address, Done done);

  /// What to tell the address, if it is banned.
  std::optional<std::string> notice_for(const IpAddress& address) const;

 private:
  Storage& storage_;
  Connections& connections_;
  std::map<IpRange, BanRecord> by_range_;
};

}  // namespace redoubt
