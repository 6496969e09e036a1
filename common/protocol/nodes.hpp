// How match codes and addresses name one of the servers behind a proxy. docker/haproxy.cfg routes
// by the same rules.
#pragma once

#include <charconv>
#include <optional>

#include "common/protocol/address.hpp"

namespace redoubt {

/// Nodes are numbered from 0, as the pods of a StatefulSet are.
using NodeNumber = std::uint32_t;
inline constexpr NodeNumber kMostNodes = 100;

/// Only the plain spelling counts, since the proxy compares text: "07" is no node.
inline std::optional<NodeNumber> node_number(std::string_view digits) {
  NodeNumber node = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), node);
  if (node >= kMostNodes || std::to_string(node) != digits) return std::nullopt;
  return node;
}

/// The 2 of "2-7HGQGWSM". A lone server's codes name no node.
inline std::optional<NodeNumber> node_of_code(std::string_view code) {
  const auto dash = code.find('-');
  return dash == code.npos ? std::nullopt : node_number(code.substr(0, dash));
}

/// A code as someone took it down: a space or any kind of dash may follow the node's number.
/// Nothing if it cannot be a code.
inline std::optional<std::string> code_as_heard(std::string_view typed) {
  constexpr std::string_view kLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string code = match_code(typed);
  const auto gap = code.find_first_not_of(kLetters);
  if (gap == std::string::npos) return code.empty() ? std::nullopt : std::optional(code);
  const auto rest = code.find_first_of(kLetters, gap);
  if (rest == std::string::npos || code.find_first_not_of(kLetters, rest) != std::string::npos)
    return std::nullopt;
  code.replace(gap, rest - gap, 1, '-');
  return node_of_code(code) ? std::optional(code) : std::nullopt;
}

/// The address without its "/n/NODE", if it has one.
inline ServerUrl at_any_node(ServerUrl url) {
  const auto mark = url.prefix.rfind("/n/");
  if (mark != std::string::npos && node_number(std::string_view(url.prefix).substr(mark + 3)))
    url.prefix.resize(mark);
  return url;
}

inline ServerUrl at_node(const ServerUrl& server, NodeNumber node) {
  ServerUrl url = at_any_node(server);
  url.prefix += "/n/" + std::to_string(node);
  return url;
}

/// The link to a match that `holder` has. It names the node only if the code would lead elsewhere.
inline ServerUrl link_to_match(const ServerUrl& server, std::optional<NodeNumber> holder,
                               std::string_view code) {
  ServerUrl link = server.with_match(code);
  if (!holder) return link;
  return node_of_code(code).value_or(0) == *holder ? at_any_node(link) : at_node(link, *holder);
}

}  // namespace redoubt
