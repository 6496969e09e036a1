#include "server/net/listener.hpp"

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>

#include "common/base/files.hpp"

namespace redoubt {

using boost::asio::ip::tcp;

class Listener::Acceptor : public std::enable_shared_from_this<Acceptor> {
 public:
  Acceptor(EventLoop& loop, const tcp::endpoint& endpoint, const SocketLimits& limits,
           HttpRoutes routes)
      : loop_(loop),
        socket_(loop.context(), endpoint),
        pause_(loop),
        limits_(limits),
        routes_(std::make_shared<const HttpRoutes>(std::move(routes))) {}

  tcp::endpoint endpoint() const { return socket_.local_endpoint(); }

  void accept() {
    socket_.async_accept([weak = weak_from_this()](auto error, tcp::socket peer) {
      const auto self = weak.lock();
      if (!self) return;
      if (error) {
        // Out of descriptors, most likely. Trying again at once would spin.
        self->pause_.after(Milliseconds(50), [acceptor = self.get()] { acceptor->accept(); });
        return;
      }
      serve_http(self->loop_, peer.release(), self->limits_, self->routes_);
      self->accept();
    });
  }

 private:
  EventLoop& loop_;
  tcp::acceptor socket_;
  Timer pause_;
  SocketLimits limits_;
  std::shared_ptr<const HttpRoutes> routes_;
};

Listener::Listener(EventLoop& loop, const Endpoint& endpoint, const SocketLimits& limits,
                   HttpRoutes routes) {
  try {
    const auto found =
        tcp::resolver(loop.context())
            .resolve(endpoint.host, std::to_string(endpoint.port), tcp::resolver::passive);
    acceptor_ = std::make_shared<Acceptor>(loop, *found.begin(), limits, std::move(routes));
  } catch (const boost::system::system_error& error) {
    throw InputError(
        fmt::format("Cannot listen on {}: {}.", endpoint.text(), error.code().message()));
  }
  acceptor_->accept();
}

Listener::~Listener() = default;

Endpoint Listener::endpoint() const {
  const tcp::endpoint bound = acceptor_->endpoint();
  return {bound.address().to_string(), bound.port()};
}

}  // namespace redoubt
