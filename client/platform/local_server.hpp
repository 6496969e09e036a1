// The server for games on this computer.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/protocol/address.hpp"

namespace redoubt {

class LocalServer {
 public:
  virtual ~LocalServer() = default;

  /// Does nothing if it is started. After a failure it tries afresh, on any port.
  virtual void start() = 0;

  /// Unset until it listens. It stays the same through restarts.
  virtual const std::optional<ServerUrl>& url() const = 0;

  /// Why it has been given up on; empty otherwise.
  virtual const std::string& failure() const = 0;

  /// Has its program play a match's file again, and gives what that prints. It need not be started.
  virtual void check_match(const std::string& file, std::function<void(std::string)> done) = 0;
};

}  // namespace redoubt
