// The parts of a server that admin requests use. Use them on the loop's thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/host/bans.hpp"
#include "server/host/match_registry.hpp"

namespace redoubt {

struct ConnectionInfo {
  ConnectionId connection{};
  std::string address;
  std::string match;
  Seat seat = kNobody;
  std::string player;
};

struct AdminContext {
  EventLoop& loop;
  Storage& storage;
  MatchRegistry& matches;
  Bans& bans;
  Connections& sockets;
  Budgets& budgets;
  spdlog::logger& log;
  std::span<const GameEntry> games;  ///< Any thread may read these.
  std::function<std::vector<ConnectionInfo>()> connections;
  std::string url;  ///< Where it listens.
  std::optional<NodeNumber> node;
  /// Reads the certificate again. Throws InputError.
  std::function<void()> reload;
};

}  // namespace redoubt
