// Accepts connections on one address, and hands each request to its routes.
#pragma once

#include <memory>

#include "common/socket/web_socket.hpp"

namespace redoubt {

class Listener {
 public:
  /// Throws InputError if the address cannot be had. Port 0 takes any free one.
  Listener(EventLoop& loop, const Endpoint& endpoint, const SocketLimits& limits,
           HttpRoutes routes);
  ~Listener();

  Endpoint endpoint() const;

 private:
  class Acceptor;
  std::shared_ptr<Acceptor> acceptor_;
};

}  // namespace redoubt
