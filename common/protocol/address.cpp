#include "common/protocol/address.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "common/base/digest.hpp"
#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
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

/// Of a message's words, the first that is a link to a match, or else the first that is any link.
std::string_view word_with_link(std::string_view message) {
  constexpr std::string_view kWordEnds = " \t\r\n<>\"`";
  std::string_view found;
  for (auto mark = message.find("://"); mark != message.npos;
       mark = message.find("://", mark + 1)) {
    auto start = mark;
    while (start > 0 && std::isalpha(static_cast<unsigned char>(message[start - 1])) != 0) --start;
    const auto word = message.substr(start, message.find_first_of(kWordEnds, mark) - start);
    if (!match_in_path(word.substr(mark - start + 3)).empty()) return word;
    if (found.empty()) found = word;
  }
  return found.empty() ? trimmed(message) : found;
}

/// Without the punctuation of the sentence around it.
std::string_view link_in(std::string_view message) {
  std::string_view link = word_with_link(message);
  if (link.find('/') == link.npos) return link;
  const bool names_match = !match_in_path(link).empty();
  const auto is_punctuation = [&](unsigned char last) {
    return names_match ? std::isalnum(last) == 0 : last == '.' || last == ',' || last == ')';
  };
  while (!link.empty() && is_punctuation(static_cast<unsigned char>(link.back())))
    link.remove_suffix(1);
  return link;
}

/// The value of `name` in "#a=1&b=2", or nothing.
std::string secret_in(std::string_view ending, std::string_view name) {
  auto at = ending.find(fmt::format("#{}=", name));
  if (at == ending.npos) at = ending.find(fmt::format("&{}=", name));
  if (at == ending.npos) return {};
  ending.remove_prefix(at + name.size() + 2);
  ending = ending.substr(0, ending.find_first_of("&#"));
  if (!from_hex(ending))
    throw InputError(fmt::format("The {} in that link is cut short or mistyped.", name));
  return std::string(ending);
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
    const auto given = number_within<std::uint16_t>(text.substr(colon + 1), 0);
    if (!given) throw fault("the port must be from 0 to 65535");
    port = *given;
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

std::string Endpoint::short_text(std::uint16_t usual_port) const {
  const std::string whole = text();
  return whole.substr(0, port == usual_port ? whole.rfind(':') : whole.size());
}

ServerUrl ServerUrl::parse(std::string_view text) {
  const std::string message = plain_text(text);
  std::string_view rest = link_in(message);
  const std::string_view ending = rest.substr(std::min(rest.find('#'), rest.size()));
  rest.remove_suffix(ending.size());
  const std::string shown = printable(rest);

  std::string scheme = "ws";
  if (const auto end = rest.find("://"); end != rest.npos) {
    scheme = name_key(rest.substr(0, end));
    rest.remove_prefix(end + 3);
  }
  ServerUrl url{.secure = scheme == "wss" || scheme == "https"};
  if (!url.secure && scheme != "ws" && scheme != "http") {
    throw InputError(
        fmt::format("'{}' must start with http://, https://, ws:// or wss://.", shown));
  }
  const std::uint16_t plain_port = scheme == "http" ? kHttpPort : kUsualPort;
  const auto slash = std::min(rest.find_first_of("/?"), rest.size());
  url.endpoint = Endpoint::parse(rest.substr(0, slash), url.secure ? kHttpsPort : plain_port);

  std::string_view path = bare_path(rest.substr(slash));
  if (!is_made_of(path, "/.-_~%")) {
    throw InputError(fmt::format("'{}' has characters that a link cannot hold.", shown));
  }
  url.match = match_in_path(path);
  if (!url.match.empty()) path.remove_suffix(std::string_view("/m/").size() + url.match.size());
  url.prefix = path;
  url.token = secret_in(ending, "token");
  url.player_key = secret_in(ending, "key");
  return url;
}

ServerUrl ServerUrl::with_match(std::string_view code) const {
  return {endpoint, prefix, match_code(code), secure, password, {}, player_key};
}

std::string ServerUrl::path() const { return prefix + (match.empty() ? "/" : "/m/" + match); }

std::string ServerUrl::text() const {
  return (secure ? "wss://" + endpoint.short_text(kHttpsPort) : "ws://" + endpoint.text()) +
         (match.empty() ? prefix : path());
}

std::string ServerUrl::link() const {
  return fmt::format("{}://{}{}", secure ? "https" : "http",
                     endpoint.short_text(secure ? kHttpsPort : kHttpPort), path());
}

HttpUrl HttpUrl::parse(std::string_view text) {
  text = trimmed(text);
  const auto end = text.find("://");
  const std::string scheme = name_key(text.substr(0, end));
  if (end == text.npos || (scheme != "http" && scheme != "https")) {
    throw InputError("The address must start with http:// or https://.");
  }
  text.remove_prefix(end + 3);
  text = text.substr(0, text.find('#'));
  const auto slash = std::min(text.find_first_of("/?"), text.size());
  HttpUrl url{.target = std::string(text.substr(slash)), .secure = scheme == "https"};
  try {
    url.endpoint = Endpoint::parse(text.substr(0, slash), url.secure ? kHttpsPort : kHttpPort);
  } catch (const InputError&) {
    throw InputError("The address must have HOST or HOST:PORT after the //, and no user name.");
  }
  if (!is_made_of(url.target, "/.-_~%?=&:@+,;!$'()*")) {
    throw InputError("The address has characters that a link cannot hold.");
  }
  if (!url.target.starts_with('/')) url.target.insert(0, 1, '/');
  return url;
}

std::string match_in_path(std::string_view path) {
  path = bare_path(path);
  const auto slash = path.rfind('/');
  if (slash == path.npos) return {};
  const std::string_view folder = path.substr(0, slash);
  if (!folder.ends_with("/m") && !folder.ends_with("/M")) return {};
  return match_code(path.substr(slash + 1));
}

std::string match_code(std::string_view typed) {
  std::string code(trimmed(typed));
  for (char& letter : code)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return code;
}

}  // namespace redoubt
