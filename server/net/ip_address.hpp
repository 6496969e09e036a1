// IP addresses and ranges of them, and the client's address for a request that came through
// proxies.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace redoubt {

struct IpAddress {
  bool is_v6 = false;
  std::array<std::uint8_t, 16> bytes{};  ///< IPv4 uses the first four.

  /// An IPv4-mapped IPv6 address (::ffff:1.2.3.4) is read as IPv4.
  static std::optional<IpAddress> parse(std::string_view text);
  std::string text() const;
  bool is_loopback() const;
  /// Whether it is 0.0.0.0 or ::, which stand for every address of this machine.
  bool is_any() const { return bytes == decltype(bytes){}; }
  auto operator<=>(const IpAddress&) const = default;
};

struct IpRange {
  IpAddress first;
  unsigned bits = 0;

  /// "ADDRESS" or "ADDRESS/BITS". Throws InputError.
  static IpRange parse(std::string_view text);
  static IpRange around(IpAddress address, unsigned bits);

  /// What counts as one client: an IPv4 address, or the /64 that an IPv6 subscriber is given.
  static IpRange of_client(const IpAddress& address);

  bool contains(const IpAddress& address) const { return around(address, bits) == *this; }
  std::string text() const;
  auto operator<=>(const IpRange&) const = default;
};

bool is_among(const IpAddress& address, std::span<const IpRange> ranges);

/// The rightmost hop of X-Forwarded-For that is not a trusted proxy. A client can write whatever
/// stands to the left of that.
IpAddress forwarded_client(const IpAddress& remote, std::string_view forwarded_for,
                           std::span<const IpRange> proxies);

}  // namespace redoubt
