#include "common/socket/wire.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace redoubt {

using boost::asio::awaitable;
using boost::asio::use_awaitable;
using boost::asio::ip::tcp;

void Wire::close() {
  is_closed_ = true;
  ErrorCode ignored;
  (void)socket_.close(ignored);
}

awaitable<void> Wire::connect(Endpoint endpoint) {
  ErrorCode error;
  auto noting = boost::asio::redirect_error(use_awaitable, error);
  tcp::resolver resolver(get_executor());
  const std::string port = std::to_string(endpoint.port);
  const auto found = co_await resolver.async_resolve(endpoint.host, port, noting);
  // Connecting would open the socket again, with no deadline left to close it.
  if (is_closed_) error = boost::asio::error::timed_out;
  if (!error) co_await boost::asio::async_connect(socket_, found, noting);
  if (error) throw std::runtime_error(error.message() + ".");
  send_at_once();
}

awaitable<void> Wire::secure(Tls tls, std::string host) {
  using Role = boost::asio::ssl::stream_base;
  SSL* session = tls.new_session(host);
  if (session == nullptr) throw std::runtime_error("No TLS session could be set up.");
  tls_.emplace(socket_, session);
  ErrorCode error;
  auto noting = boost::asio::redirect_error(use_awaitable, error);
  const auto role = host.empty() ? Role::server : Role::client;
  co_await tls_->async_handshake(role, noting);
  if (error) throw std::runtime_error(handshake_failure(session, host, error.message()));
}

void Wire::adopt(int descriptor) {
  // The protocol matters only to calls that open or name a socket, and none is made on this one.
  socket_.assign(tcp::v6(), descriptor);
  send_at_once();
}

void Wire::send_at_once() {
  ErrorCode ignored;
  (void)socket_.set_option(tcp::no_delay(true), ignored);
}

void Wire::read(boost::asio::mutable_buffer room, Done done) {
  if (tls_) return tls_->async_read_some(room, std::move(done));
  socket_.async_read_some(room, std::move(done));
}

void Wire::write(const Pieces& pieces, Done done) {
  if (tls_) return tls_->async_write_some(pieces, std::move(done));
  socket_.async_write_some(pieces, std::move(done));
}

void Wire::finish(Done done) {
  if (!tls_) return discard_until_closed(std::move(done));
  // This sends the closing notice without waiting for one in return.
  SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
  tls_->async_shutdown(
      [this, done = std::move(done)](ErrorCode) mutable { discard_until_closed(std::move(done)); });
}

// Closing with bytes unread would reset the connection, and the peer could lose our last words.
void Wire::discard_until_closed(Done done) {
  if (discarded_.empty()) {
    ErrorCode ignored;
    (void)socket_.shutdown(tcp::socket::shutdown_send, ignored);
    discarded_.resize(4096);
  }
  socket_.async_read_some(
      boost::asio::buffer(discarded_),
      Done::of([this, done = std::move(done)](ErrorCode error, std::size_t) mutable {
        if (!error) return discard_until_closed(std::move(done));
        close();
        done({});
      }));
}

}  // namespace redoubt
