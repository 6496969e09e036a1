#include "server/net/listener.hpp"

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

// Unix needs this to listen again at once. On Windows it would let two servers share the port.
#ifdef _WIN32
constexpr bool kReusesAddress = false;
#else
constexpr bool kReusesAddress = true;
#endif

class ConnectionHandler final : public HttpHandler {
 public:
  ConnectionHandler(std::shared_ptr<ConnectionLimiter> limiter, const IpAddress& remote,
                    const std::shared_ptr<const Listener::Routes>& routes)
      : slot_(std::move(limiter), remote, routes->is_for_guests), routes_(routes) {}

  const ConnectionLimiter::Slot& slot() const { return slot_; }

  /// A short reply is given even past a limit, so that a full server still passes its health check.
  std::optional<HttpReply> answer(const HttpRequest& request) override {
    const auto routes = routes_.lock();
    if (!routes) return HttpReply{503, "The server is stopping.\n"};
    slot_.identify(request);
    std::optional<HttpReply> reply;
    if (!request.is_upgrade || !routes->upgraded) {
      reply = routes->get(request);
      if (!reply->download) return reply;
      slot_.begin_download();
    }
    if (const auto& rejection = slot_.rejection()) {
      if (routes->rejected) routes->rejected(slot_.peer(), *rejection);
      return HttpReply{rejection->status, rejection->reason + "\n"};
    }
    path_ = request.path;
    return reply;
  }

  void upgraded(std::shared_ptr<WebSocket> socket) override {
    if (const auto routes = routes_.lock()) routes->upgraded(path_, slot_.peer(), socket);
  }

 private:
  ConnectionLimiter::Slot slot_;
  std::weak_ptr<const Listener::Routes> routes_;
  std::string path_;
};

}  // namespace

using boost::asio::ip::tcp;

class Listener::Acceptor : public std::enable_shared_from_this<Acceptor> {
 public:
  Acceptor(EventLoop& loop, const tcp::endpoint& endpoint, const SocketLimits& limits,
           std::shared_ptr<ConnectionLimiter> limiter, Routes routes)
      : loop_(loop),
        socket_(loop.context(), endpoint, kReusesAddress),
        pause_(loop),
        limits_(limits),
        limiter_(std::move(limiter)),
        routes_(std::make_shared<const Routes>(std::move(routes))) {}

  tcp::endpoint endpoint() const { return socket_.local_endpoint(); }

  void use_tls(Tls tls) { tls_ = std::move(tls); }

  void accept() {
    socket_.async_accept([weak = weak_from_this()](auto error, tcp::socket remote) {
      const auto self = weak.lock();
      if (!self) return;
      if (error) {
        // Out of descriptors, most likely. Trying again at once would spin.
        self->pause_.after(Milliseconds(50), [acceptor = self.get()] { acceptor->accept(); });
        return;
      }
      self->receive(remote);
      self->accept();
    });
  }

 private:
  void receive(tcp::socket& remote) {
    constexpr Milliseconds kRejectionTimeout{3000};
    boost::system::error_code gone;
    const auto address = IpAddress::parse(remote.remote_endpoint(gone).address().to_string());
    if (gone || !address) return;
    auto handler = std::make_unique<ConnectionHandler>(limiter_, *address, routes_);
    const ConnectionLimiter::Slot& slot = handler->slot();
    if (slot.must_drop()) {
      if (routes_->rejected) routes_->rejected(slot.peer(), *slot.rejection());
      return;
    }
    const Milliseconds timeout =
        slot.rejection() ? std::min(limits_.handshake, kRejectionTimeout) : limits_.handshake;
    serve_http(loop_, static_cast<int>(remote.release()), limits_, timeout, tls_,
               std::move(handler));
  }

  EventLoop& loop_;
  tcp::acceptor socket_;
  Timer pause_;
  SocketLimits limits_;
  std::optional<Tls> tls_;
  std::shared_ptr<ConnectionLimiter> limiter_;
  std::shared_ptr<const Routes> routes_;
};

Listener::Listener(EventLoop& loop, const Endpoint& endpoint, const SocketLimits& limits,
                   std::shared_ptr<ConnectionLimiter> limiter, Routes routes) {
  try {
    const auto found =
        tcp::resolver(loop.context())
            .resolve(endpoint.host, std::to_string(endpoint.port), tcp::resolver::passive);
    acceptor_ = std::make_shared<Acceptor>(loop, *found.begin(), limits, std::move(limiter),
                                           std::move(routes));
  } catch (const boost::system::system_error& error) {
    throw InputError(
        fmt::format("Cannot listen on {}: {}.", endpoint.text(), error.code().message()));
  }
  acceptor_->accept();
}

Listener::~Listener() = default;

void Listener::use_tls(Tls tls) { acceptor_->use_tls(std::move(tls)); }

Endpoint Listener::endpoint() const {
  const tcp::endpoint bound = acceptor_->endpoint();
  return {bound.address().to_string(), bound.port()};
}

}  // namespace redoubt
