// Addresses as people type them. The parsers throw InputError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace redoubt {

inline constexpr std::uint16_t kUsualPort = 7420;
inline constexpr std::uint16_t kHttpPort = 80;
inline constexpr std::uint16_t kHttpsPort = 443;

struct Endpoint {
  std::string host;
  std::uint16_t port = kUsualPort;

  /// "HOST:PORT", "[IPV6]:PORT" or a host alone.
  static Endpoint parse(std::string_view text, std::uint16_t usual_port = kUsualPort);
  std::string text() const;
  /// The same without the port, if that is the usual one.
  std::string short_text(std::uint16_t usual_port) const;
  bool operator==(const Endpoint&) const = default;
};

/// A server, and perhaps one of its matches. With a match it is an invite link.
struct ServerUrl {
  Endpoint endpoint;
  std::string prefix;  ///< The path under which a proxy serves it, such as "/games".
  std::string match;
  bool secure = false;
  std::string password;  ///< The server's, if it has one. It is no part of the link.
  // Secrets from a "#token=HEX&key=HEX" ending. `text` and `link` leave them out.
  std::string token;  ///< It gives one seat back.
  std::string player_key;

  /// "SCHEME://HOST[:PORT][/PREFIX][/m/CODE]", alone or within a pasted message. The scheme is
  /// http, https, ws or wss, and ws:// may be left out. The usual port of ws:// is 7420.
  static ServerUrl parse(std::string_view text);

  /// It keeps what belongs to the server: the password and the player key.
  ServerUrl with_match(std::string_view code) const;
  std::string path() const;
  /// The ws[s]:// form, which also names stored things.
  std::string text() const;
  /// The http[s]:// form, for people.
  std::string link() const;
  bool operator==(const ServerUrl& other) const { return text() == other.text(); }
};

/// An address on the web. It may hold a secret, so no error repeats it.
struct HttpUrl {
  Endpoint endpoint;
  std::string target;  ///< The path and the query.
  bool secure = false;

  static HttpUrl parse(std::string_view text);
};

/// The code in a path that ends "/m/CODE", in capitals; else nothing.
std::string match_in_path(std::string_view path);

/// A code as typed, in the form in which it is stored.
std::string match_code(std::string_view typed);

}  // namespace redoubt
