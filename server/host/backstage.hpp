// The parts of a host that an admin's orders reach. Use them on the loop's thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/host/bans.hpp"
#include "server/host/rooms.hpp"

namespace redoubt {

struct Connection {
  GuestId guest{};
  std::string address;
  std::string match;
  Seat seat = kNobody;
  std::string player;
};

struct Backstage {
  EventLoop& loop;
  Storage& storage;
  Rooms& rooms;
  Bans& bans;
  spdlog::logger& log;
  std::function<std::vector<Connection>()> connections;
  std::string url;  ///< Where it listens.
  std::optional<NodeNumber> node;
};

}  // namespace redoubt
