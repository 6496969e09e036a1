#include "common/socket/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

bool is_made_of(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(text, [&](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           punctuation.find(static_cast<char>(letter)) != punctuation.npos;
  });
}

std::string_view bare_path(std::string_view path) {
  path = path.substr(0, path.find_first_of("?#"));
  while (path.ends_with('/')) path.remove_suffix(1);
  return path;
}

}  // namespace

Endpoint Endpoint::parse(std::string_view text, std::uint16_t usual_port) {
  text = trimmed(text);
  const auto fault = [&](std::string_view cause) {
    return InputError(fmt::format("'{}' is not HOST:PORT: {}.", printable(text), cause));
  };
  std::string_view host = text;
  std::uint16_t port = usual_port;
  if (const auto colon = text.rfind(':'); colon != text.npos && !text.ends_with(']')) {
    host = text.substr(0, colon);
    const char* end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data() + colon + 1, end, port);
    if (error != std::errc{} || rest != end) throw fault("the port must be from 0 to 65535");
  }
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  if (host.find_first_not_of("0123456789") == host.npos) throw fault("the host is missing");
  if (!is_made_of(host, bracketed ? ":.%" : ".-_")) {
    throw fault("a host is a name, an IPv4 address, or an IPv6 address in [brackets]");
  }
  return {std::string(host), port};
}

std::string Endpoint::text() const {
  return host.find(':') == host.npos ? fmt::format("{}:{}", host, port)
                                     : fmt::format("[{}]:{}", host, port);
}

ServerUrl ServerUrl::parse(std::string_view text) {
  std::string_view rest = trimmed(text);
  if (const auto end = rest.find("://"); end != rest.npos) {
    if (name_key(rest.substr(0, end)) != "ws") {
      throw InputError(fmt::format("'{}' must start with ws://.", printable(text)));
    }
    rest.remove_prefix(end + 3);
  }
  const auto slash = std::min(rest.find('/'), rest.size());
  ServerUrl url{Endpoint::parse(rest.substr(0, slash))};
  std::string_view path = bare_path(rest.substr(slash));
  if (!is_made_of(path, "/.-_~%")) {
    throw InputError(fmt::format("'{}' has characters that a link cannot hold.", printable(text)));
  }
  url.match = match_in_path(path);
  if (!url.match.empty()) path = path.substr(0, path.rfind("/m/"));
  url.prefix = path;
  return url;
}

ServerUrl ServerUrl::with_match(std::string_view code) const {
  return {endpoint, prefix, match_code(code)};
}

std::string ServerUrl::path() const { return prefix + (match.empty() ? "/" : "/m/" + match); }

std::string ServerUrl::text() const {
  return "ws://" + endpoint.text() + (match.empty() ? prefix : path());
}

std::string match_in_path(std::string_view path) {
  path = bare_path(path);
  const auto slash = path.rfind('/');
  if (slash == path.npos || !path.substr(0, slash).ends_with("/m")) return {};
  return match_code(path.substr(slash + 1));
}

std::string match_code(std::string_view typed) {
  std::string code(trimmed(typed));
  for (char& letter : code)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return code;
}

}  // namespace redoubt
