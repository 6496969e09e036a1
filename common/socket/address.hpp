// Addresses as people type them. The parsers throw InputError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace redoubt {

inline constexpr std::uint16_t kUsualPort = 7420;

struct Endpoint {
  std::string host;
  std::uint16_t port = kUsualPort;

  /// "HOST:PORT", "[IPV6]:PORT" or a host alone.
  static Endpoint parse(std::string_view text, std::uint16_t usual_port = kUsualPort);
  std::string text() const;
  bool operator==(const Endpoint&) const = default;
};

/// A server, and perhaps one of its matches. With a match it is an invite link.
struct ServerUrl {
  Endpoint endpoint;
  std::string prefix;  ///< The path under which a proxy serves it, such as "/games".
  std::string match;

  /// "ws://HOST[:PORT][/PREFIX][/m/CODE]". The scheme may be left out.
  static ServerUrl parse(std::string_view text);

  ServerUrl with_match(std::string_view code) const;
  std::string path() const;
  std::string text() const;
  bool operator==(const ServerUrl&) const = default;
};

/// The code in a path that ends "/m/CODE", in capitals; else nothing.
std::string match_in_path(std::string_view path);

/// A code as typed, in the form in which it is stored.
std::string match_code(std::string_view typed);

}  // namespace redoubt
