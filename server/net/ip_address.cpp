#include "server/net/ip_address.hpp"

#include <algorithm>

#include <boost/asio/ip/address.hpp>
#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

unsigned width_of(const IpAddress& address) { return address.is_v6 ? 128 : 32; }

/// Some proxies add the client's port.
std::optional<IpAddress> hop_address(std::string_view hop) {
  hop = trimmed(hop);
  if (hop.starts_with('[')) return IpAddress::parse(hop.substr(1, hop.find(']') - 1));
  if (std::ranges::count(hop, ':') == 1) hop = hop.substr(0, hop.find(':'));
  return IpAddress::parse(hop);
}

}  // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  namespace ip = boost::asio::ip;
  if (text.find('\0') != text.npos) return std::nullopt;
  const bool has_colon = text.find(':') != text.npos;
  boost::system::error_code error;
  ip::address parsed = ip::make_address(has_colon ? text.substr(0, text.find('%')) : text, error);
  if (error) return std::nullopt;
  if (parsed.is_v6() && parsed.to_v6().is_v4_mapped())
    parsed = ip::make_address_v4(ip::v4_mapped, parsed.to_v6());
  if (parsed.is_v6()) return IpAddress{true, parsed.to_v6().to_bytes()};
  const auto octets = parsed.to_v4().to_bytes();
  return IpAddress{false, {octets[0], octets[1], octets[2], octets[3]}};
}

std::string IpAddress::text() const {
  if (is_v6) return boost::asio::ip::address_v6(bytes).to_string();
  return fmt::format("{}.{}.{}.{}", bytes[0], bytes[1], bytes[2], bytes[3]);
}

bool IpAddress::is_loopback() const { return is_v6 ? *this == parse("::1") : bytes[0] == 127; }

IpRange IpRange::parse(std::string_view text) {
  text = trimmed(text);
  const auto slash = text.find('/');
  const auto address = IpAddress::parse(text.substr(0, slash));
  unsigned length = address ? width_of(*address) : 0;
  bool is_sound = address.has_value();
  if (is_sound && slash != text.npos) {
    const auto bits = number_within(text.substr(slash + 1), 0U, length);
    is_sound = bits.has_value();
    length = bits.value_or(0);
  }
  if (!is_sound) {
    throw InputError(
        fmt::format("'{}' is not an IP address, or a range such as 10.0.0.0/8.", printable(text)));
  }
  return around(*address, length);
}

IpRange IpRange::around(IpAddress address, unsigned bits) {
  unsigned left = bits;
  for (std::uint8_t& octet : address.bytes) {
    const unsigned kept = std::min(left, 8U);
    octet &= static_cast<std::uint8_t>(0xff00U >> kept);
    left -= kept;
  }
  return {address, bits};
}

IpRange IpRange::of_client(const IpAddress& address) {
  return around(address, address.is_v6 ? 64 : 32);
}

std::string IpRange::text() const {
  return bits == width_of(first) ? first.text() : fmt::format("{}/{}", first.text(), bits);
}

bool is_among(const IpAddress& address, std::span<const IpRange> ranges) {
  return std::ranges::any_of(ranges, [&](const IpRange& range) { return range.contains(address); });
}

IpAddress forwarded_client(const IpAddress& remote, std::string_view forwarded_for,
                           std::span<const IpRange> proxies) {
  IpAddress client = remote;
  while (is_among(client, proxies)) {
    const auto comma = forwarded_for.rfind(',');
    const bool is_first = comma == forwarded_for.npos;
    const auto hop = hop_address(forwarded_for.substr(is_first ? 0 : comma + 1));
    if (!hop) break;
    client = *hop;
    forwarded_for = forwarded_for.substr(0, is_first ? 0 : comma);
  }
  return client;
}

}  // namespace redoubt
