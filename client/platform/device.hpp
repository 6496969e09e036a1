// What the client keeps and runs on the player's device. All of it must outlive the client.
#pragma once

#include <string>

#include "client/platform/local_boards.hpp"
#include "client/platform/local_server.hpp"
#include "client/platform/push_service.hpp"
#include "client/platform/storage.hpp"

namespace redoubt {

struct Device {
  const Storage& settings;
  const Storage& matches;
  const Storage& passwords;
  const Storage& keys;
  const Storage& pictures;
  LocalServer* local_server = nullptr;  ///< Null where none can run.
  std::string user_name;                ///< May be empty.
  PushService* push = nullptr;          ///< Null where there is none.
  LocalBoards* local_boards = nullptr;  ///< Null where no server can run.
};

}  // namespace redoubt
