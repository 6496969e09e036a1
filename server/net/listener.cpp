#include "server/net/listener.hpp"

#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

class Arrival final : public HttpHandler {
 public:
  Arrival(std::shared_ptr<Gate> gate, const IpAddress& peer,
          std::weak_ptr<const Listener::Routes> routes)
      : pass_(std::move(gate), peer), routes_(std::move(routes)) {}

  const Gate::Pass& pass() const { return pass_; }

  /// A plain GET is served even past a limit, so that a full server still passes its health check.
  std::optional<HttpReply> answer(const HttpRequest& request) override {
    const auto routes = routes_.lock();
    if (!routes) return HttpReply{503, "The server is stopping.\n"};
    pass_.identify(request.forwarded_for);
    if (!request.is_upgrade || !routes->upgraded) return routes->get(request.path);
    if (const auto& refusal = pass_.refusal()) {
      if (routes->turned_away) routes->turned_away(pass_.caller(), *refusal);
      return HttpReply{refusal->status, refusal->reason + "\n"};
    }
    path_ = request.path;
    return std::nullopt;
  }

  void upgraded(std::shared_ptr<WebSocket> socket) override {
    if (const auto routes = routes_.lock()) routes->upgraded(path_, pass_.caller(), socket);
  }

 private:
  Gate::Pass pass_;
  std::weak_ptr<const Listener::Routes> routes_;
  std::string path_;
};

}  // namespace

using boost::asio::ip::tcp;

class Listener::Acceptor : public std::enable_shared_from_this<Acceptor> {
 public:
  Acceptor(EventLoop& loop, const tcp::endpoint& endpoint, const SocketLimits& limits, Gate gate,
           Routes routes)
      : loop_(loop),
        socket_(loop.context(), endpoint),
        pause_(loop),
        limits_(limits),
        gate_(std::make_shared<Gate>(std::move(gate))),
        routes_(std::make_shared<const Routes>(std::move(routes))) {}

  tcp::endpoint endpoint() const { return socket_.local_endpoint(); }

  void use_tls(Tls tls) { tls_ = std::move(tls); }

  void accept() {
    socket_.async_accept([weak = weak_from_this()](auto error, tcp::socket peer) {
      const auto self = weak.lock();
      if (!self) return;
      if (error) {
        // Out of descriptors, most likely. Trying again at once would spin.
        self->pause_.after(Milliseconds(50), [acceptor = self.get()] { acceptor->accept(); });
        return;
      }
      self->receive(peer);
      self->accept();
    });
  }

 private:
  void receive(tcp::socket& peer) {
    constexpr Milliseconds kTimeToBeRefused{3000};
    boost::system::error_code gone;
    const auto address = IpAddress::parse(peer.remote_endpoint(gone).address().to_string());
    if (gone || !address) return;
    auto arrival = std::make_unique<Arrival>(gate_, *address, routes_);
    const Gate::Pass& pass = arrival->pass();
    if (pass.must_drop()) {
      if (routes_->turned_away) routes_->turned_away(pass.caller(), *pass.refusal());
      return;
    }
    const Milliseconds patience =
        pass.refusal() ? std::min(limits_.handshake, kTimeToBeRefused) : limits_.handshake;
    serve_http(loop_, peer.release(), limits_, patience, tls_, std::move(arrival));
  }

  EventLoop& loop_;
  tcp::acceptor socket_;
  Timer pause_;
  SocketLimits limits_;
  std::optional<Tls> tls_;
  std::shared_ptr<Gate> gate_;
  std::shared_ptr<const Routes> routes_;
};

Listener::Listener(EventLoop& loop, const Endpoint& endpoint, const SocketLimits& limits, Gate gate,
                   Routes routes) {
  try {
    const auto found =
        tcp::resolver(loop.context())
            .resolve(endpoint.host, std::to_string(endpoint.port), tcp::resolver::passive);
    acceptor_ = std::make_shared<Acceptor>(loop, *found.begin(), limits, std::move(gate),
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
