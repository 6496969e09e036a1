#include "common/socket/tcp_stream.hpp"

#include <array>
#include <deque>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

namespace redoubt {

using boost::asio::awaitable;
using boost::asio::use_awaitable;
using boost::asio::ip::tcp;

/// Connections that are being tried at once. Each that ends cancels the timer. (g++ warns if a
/// coroutine holds a type of an anonymous namespace.)
struct ConnectAttempts {
  boost::asio::steady_timer timer;
  std::deque<tcp::socket> sockets;
  std::optional<std::size_t> winner;
  std::size_t failures = 0;
  ErrorCode error = boost::asio::error::host_not_found;
};

namespace {

void start_attempt(const std::shared_ptr<ConnectAttempts>& attempts, const tcp::endpoint& address,
                   const std::optional<tcp::endpoint>& local) {
  const std::size_t number = attempts->sockets.size();
  const auto executor = attempts->timer.get_executor();
  attempts->sockets.emplace_back(local ? tcp::socket(executor, *local) : tcp::socket(executor))
      .async_connect(address, [attempts, number](ErrorCode error) {
        if (error) {
          ++attempts->failures;
          attempts->error = error;
        } else if (!attempts->winner) {
          attempts->winner = number;
        }
        attempts->timer.cancel();
      });
}

/// IPv6 and IPv4 in turn, starting as the resolver does.
std::vector<tcp::endpoint> alternating(const tcp::resolver::results_type& found) {
  std::array<std::vector<tcp::endpoint>, 2> families;
  for (const auto& entry : found) {
    const bool is_preferred = entry.endpoint().protocol() == found.begin()->endpoint().protocol();
    families.at(is_preferred ? 0 : 1).push_back(entry.endpoint());
  }
  std::vector<tcp::endpoint> addresses;
  for (std::size_t rank = 0; addresses.size() < found.size(); ++rank) {
    for (const auto& family : families) {
      if (rank < family.size()) addresses.push_back(family[rank]);
    }
  }
  return addresses;
}

}  // namespace

void TcpStream::close() {
  is_closed_ = true;
  if (const auto timer = connecting_.lock()) timer->cancel();
  ErrorCode ignored;
  (void)socket_.close(ignored);
}

awaitable<void> TcpStream::connect(Endpoint endpoint) {
  ErrorCode error;
  auto noting = boost::asio::redirect_error(use_awaitable, error);
  tcp::resolver resolver(get_executor());
  const std::string port = std::to_string(endpoint.port);
  const auto found = co_await resolver.async_resolve(endpoint.host, port, noting);
  if (error) throw std::runtime_error(error.message() + ".");
  std::vector<tcp::endpoint> addresses = alternating(found);
  co_await connect_to_any(std::move(addresses));
}

awaitable<void> TcpStream::connect_to_any(std::vector<tcp::endpoint> addresses) {
  constexpr std::chrono::milliseconds kHeadStart{250};
  const auto attempts =
      std::make_shared<ConnectAttempts>(ConnectAttempts{boost::asio::steady_timer(get_executor())});
  connecting_ = std::shared_ptr<boost::asio::steady_timer>(attempts, &attempts->timer);
  ErrorCode cancelled;
  auto noting = boost::asio::redirect_error(use_awaitable, cancelled);
  while (!is_closed_ && !attempts->winner && attempts->failures < addresses.size()) {
    const std::size_t next = attempts->sockets.size();
    if (next < addresses.size()) start_attempt(attempts, addresses[next], local_);
    attempts->timer.expires_after(kHeadStart);
    co_await attempts->timer.async_wait(noting);
  }
  // Once it is closed there is no deadline left to close it again.
  if (is_closed_) attempts->error = boost::asio::error::timed_out;
  if (attempts->winner && !is_closed_) socket_ = std::move(attempts->sockets[*attempts->winner]);
  attempts->sockets.clear();
  if (!is_open()) throw std::runtime_error(attempts->error.message() + ".");
  send_at_once();
}

awaitable<void> TcpStream::secure(Tls tls, std::string host) {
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

void TcpStream::adopt(int descriptor) {
  // The protocol matters only to calls that open or name a socket, and none is made on this one.
  socket_.assign(tcp::v6(), descriptor);
  send_at_once();
}

void TcpStream::send_at_once() {
  ErrorCode ignored;
  (void)socket_.set_option(tcp::no_delay(true), ignored);
  (void)socket_.non_blocking(true, ignored);
}

void TcpStream::read(boost::asio::mutable_buffer room, Done done) {
  if (tls_) return tls_->async_read_some(room, std::move(done));
  socket_.async_read_some(room, std::move(done));
}

awaitable<std::size_t> TcpStream::send_some(std::string_view bytes) {
  if (tls_) return tls_->async_write_some(boost::asio::buffer(bytes), use_awaitable);
  return socket_.async_write_some(boost::asio::buffer(bytes), use_awaitable);
}

void TcpStream::limit_unsent([[maybe_unused]] std::size_t bytes) {
#ifdef TCP_NOTSENT_LOWAT
  const auto limit = static_cast<int>(bytes);
  (void)setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &limit, sizeof limit);
#endif
}

bool TcpStream::try_flush() {
  if (tls_ || is_sending_ || gathered_.empty()) return unsent() == 0;
  ErrorCode left_to_the_next_flush;
  gathered_.erase(0, socket_.send(boost::asio::buffer(gathered_), 0, left_to_the_next_flush));
  // A quiet connection should not keep the room that its first snapshot needed.
  constexpr std::size_t kRoomKept = 1024;
  if (gathered_.empty() && gathered_.capacity() > kRoomKept) gathered_.shrink_to_fit();
  return gathered_.empty();
}

void TcpStream::flush(Done done) {
  flushes_.push_back(std::move(done));
  if (!is_sending_) send_gathered();
}

void TcpStream::send_gathered() {
  is_sending_ = true;
  leaving_ = std::exchange(gathered_, {});
  // Each flush keeps this stream's owner alive, so `this` outlasts the write.
  Done on_sent =
      Done::of([this, served = std::exchange(flushes_, {})](ErrorCode error, std::size_t) mutable {
        is_sending_ = false;
        std::string().swap(leaving_);
        if (!flushes_.empty()) send_gathered();
        for (Done& done : served) done(error);
      });
  if (tls_) return async_write(*tls_, boost::asio::buffer(leaving_), std::move(on_sent));
  async_write(socket_, boost::asio::buffer(leaving_), std::move(on_sent));
}

void TcpStream::finish(Done done) {
  if (!tls_) return discard_until_closed(std::move(done));
  // This sends the closing notice without waiting for one in return.
  SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
  tls_->async_shutdown(
      [this, done = std::move(done)](ErrorCode) mutable { discard_until_closed(std::move(done)); });
}

// Closing with bytes unread would reset the connection, and the peer could lose our last words.
void TcpStream::discard_until_closed(Done done) {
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
