// Accepts connections on one address, checks each against the limits, and hands it to the routes.
#pragma once

#include <memory>

#include "common/socket/http.hpp"
#include "server/net/connection_limiter.hpp"

namespace redoubt {

class Listener {
 public:
  /// None is called once the listener has gone. Only `get` is required.
  struct Routes {
    std::function<HttpReply(const HttpRequest&)> get;
    std::function<void(std::string_view path, const Peer&, const std::shared_ptr<WebSocket>&)>
        upgraded;
    std::function<void(const Peer&, const Rejection&)> rejected;
    bool is_for_guests = false;
  };

  /// Throws InputError if the address cannot be bound. Port 0 takes any free one.
  Listener(EventLoop& loop, const Endpoint& endpoint, const SocketLimits& limits,
           std::shared_ptr<ConnectionLimiter> limiter, Routes routes);
  ~Listener();

  /// For connections from now on.
  void use_tls(Tls tls);

  Endpoint endpoint() const;

 private:
  class Acceptor;
  std::shared_ptr<Acceptor> acceptor_;
};

}  // namespace redoubt
