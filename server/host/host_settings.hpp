// What a host may choose. docs/settings.md explains each.
#pragma once

#include <filesystem>

#include "common/socket/web_socket.hpp"
#include "server/match/room.hpp"

namespace redoubt {

struct HostSettings {
  Endpoint listen{"127.0.0.1"};
  std::filesystem::path data_dir = "redoubt-data";
  Milliseconds beacon{2000};
  Milliseconds idle_unload{60'000};
  SocketLimits socket;
  RoomLimits room;
};

}  // namespace redoubt
