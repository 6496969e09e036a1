#include "common/socket/web_socket.hpp"

#include <deque>
#include <optional>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <fmt/core.h>

namespace redoubt {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::asio::awaitable;
using boost::asio::use_awaitable;
using boost::asio::ip::tcp;
using ErrorCode = boost::system::error_code;

/// Quiet peers are pinged halfway through this.
constexpr std::chrono::seconds kSilenceLimit{60};
constexpr std::size_t kReadBytes = std::size_t{64} << 10;
constexpr std::size_t kLongestCloseReason = 123;

class BeastSocket final : public WebSocket, public std::enable_shared_from_this<BeastSocket> {
 public:
  BeastSocket(EventLoop& loop, const SocketLimits& limits)
      : stream_(loop.context()), deadline_(loop), limits_(limits) {
    stream_.read_message_max(0);  // `on_read` has the limit, so that the refusal can name it.
    stream_.auto_fragment(false);
    stream_.set_option(websocket::stream_base::timeout{limits.handshake, kSilenceLimit, true});
    set_deadline();
  }

  websocket::stream<tcp::socket, false>& stream() { return stream_; }
  const std::string& failure() const { return failure_; }

  void start(Callbacks callbacks) override {
    callbacks_ = std::move(callbacks);
    ErrorCode ignored;
    (void)stream_.next_layer().set_option(tcp::no_delay(true), ignored);
    set_deadline();
    read();
  }

  void send(std::string message, bool is_text) override {
    if (closing_ || !stream_.next_layer().is_open()) return;
    queued_bytes_ += message.size();
    if (queued_bytes_ > limits_.queued_bytes && !queue_.empty()) {
      fail(fmt::format("More than {} bytes were waiting to be read (max-queued-bytes).",
                       limits_.queued_bytes));
      return;
    }
    queue_.push_back({std::move(message), is_text});
    if (queue_.size() == 1) write();
  }

  void close(CloseCode code, std::string_view reason) override {
    if (closing_) return;
    failure_ = reason;
    closing_.emplace(static_cast<std::uint16_t>(code));
    if (reason.size() <= kLongestCloseReason) closing_->reason.assign(reason.data(), reason.size());
    set_deadline();
    if (queue_.empty()) write();
  }

  void abandon() override {
    abandoned_ = true;
    fail("Abandoned.");
  }

 private:
  struct Outgoing {
    std::string message;
    bool is_text;
  };

  void set_deadline() {
    deadline_.after(limits_.handshake, [this] {
      fail(fmt::format("No answer came within {} ms.", limits_.handshake.count()));
    });
  }

  /// Ends every pending operation. The read then reports the closing.
  void fail(std::string reason) {
    if (failure_.empty()) failure_ = std::move(reason);
    ErrorCode ignored;
    (void)stream_.next_layer().close(ignored);
  }

  void read() {
    stream_.async_read_some(incoming_, kReadBytes,
                            [self = shared_from_this()](ErrorCode error, auto) {
                              if (error) {
                                self->on_end(error);
                              } else {
                                self->on_read();
                              }
                            });
  }

  void on_read() {
    if (incoming_.size() > limits_.message_bytes) {
      close(CloseCode::kTooBig,
            fmt::format("A message may have at most {} bytes (max-message-bytes).",
                        limits_.message_bytes));
    }
    if (closing_ || abandoned_) {
      incoming_.clear();
    } else if (stream_.is_message_done()) {
      if (!std::exchange(heard_, true)) deadline_.cancel();
      const auto bytes = incoming_.cdata();
      callbacks_.on_message({static_cast<const char*>(bytes.data()), bytes.size()},
                            stream_.got_text());
      incoming_.clear();
      if (incoming_.capacity() > kReadBytes) incoming_.shrink_to_fit();
    }
    read();
  }

  void on_end(ErrorCode error) {
    const auto& given = stream_.reason().reason;
    fail(given.empty() ? error.message() + "." : std::string(given.data(), given.size()));
    deadline_.cancel();
    const Callbacks callbacks = std::exchange(callbacks_, {});
    if (!abandoned_) callbacks.on_closed(failure_);
  }

  void write() {
    if (queue_.empty()) {
      if (closing_) stream_.async_close(*closing_, [self = shared_from_this()](ErrorCode) {});
      return;
    }
    stream_.text(queue_.front().is_text);
    stream_.async_write(
        boost::asio::buffer(queue_.front().message),
        [self = shared_from_this()](ErrorCode error, auto) { self->on_written(error); });
  }

  void on_written(ErrorCode error) {
    if (error) {
      // While the peer's close is being answered, the read has the better reason.
      if (stream_.is_open()) fail(error.message() + ".");
      return;
    }
    queued_bytes_ -= queue_.front().message.size();
    queue_.pop_front();
    write();
  }

  websocket::stream<tcp::socket, false> stream_;
  Timer deadline_;
  SocketLimits limits_;
  Callbacks callbacks_;
  boost::beast::flat_buffer incoming_;
  std::deque<Outgoing> queue_;
  std::size_t queued_bytes_ = 0;
  std::optional<websocket::close_reason> closing_;
  std::string failure_;
  bool heard_ = false;
  bool abandoned_ = false;
};

awaitable<void> connect(std::shared_ptr<BeastSocket> socket, ServerUrl url,
                        std::function<void(Dialled)> done) {
  Dialled result = socket;
  try {
    tcp::resolver resolver(socket->stream().get_executor());
    const std::string port = std::to_string(url.endpoint.port);
    const auto found = co_await resolver.async_resolve(url.endpoint.host, port, use_awaitable);
    co_await boost::asio::async_connect(socket->stream().next_layer(), found, use_awaitable);
    const std::string host = url.endpoint.text();
    const std::string path = url.path();
    co_await socket->stream().async_handshake(host, path, use_awaitable);
  } catch (const boost::system::system_error& error) {
    const std::string& known = socket->failure();
    result = tl::unexpected(known.empty() ? error.code().message() + "." : known);
  }
  done(std::move(result));
}

/// An error ends the coroutine, which closes the socket; a stranger's bad request needs no more.
awaitable<void> serve(std::shared_ptr<BeastSocket> socket, std::weak_ptr<const HttpRoutes> routes) {
  tcp::socket& wire = socket->stream().next_layer();
  boost::beast::flat_buffer buffer;
  http::request<http::empty_body> request;
  co_await http::async_read(wire, buffer, request, use_awaitable);
  const std::string path(request.target());

  if (websocket::is_upgrade(request)) {
    co_await socket->stream().async_accept(request, use_awaitable);
    if (const auto alive = routes.lock()) alive->upgraded(path, std::move(socket));
    co_return;
  }
  if (routes.expired()) co_return;
  const bool is_head = request.method() == http::verb::head;
  HttpReply reply{405, "Only GET is served.\n"};
  if (is_head || request.method() == http::verb::get) reply = routes.lock()->get(path);
  http::response<http::string_body> response;
  response.version(request.version());
  response.result(reply.status);
  response.set(http::field::content_type, "text/plain; charset=utf-8");
  response.keep_alive(false);
  response.content_length(reply.body.size());
  if (!is_head) response.body() = std::move(reply.body);
  co_await http::async_write(wire, response, use_awaitable);
}

}  // namespace

void dial(EventLoop& loop, const ServerUrl& url, const SocketLimits& limits,
          std::function<void(Dialled)> done) {
  boost::asio::co_spawn(loop.context(),
                        connect(std::make_shared<BeastSocket>(loop, limits), url, std::move(done)),
                        [](const std::exception_ptr& error) {
                          if (error) std::rethrow_exception(error);
                        });
}

void serve_http(EventLoop& loop, int descriptor, const SocketLimits& limits,
                std::weak_ptr<const HttpRoutes> routes) {
  auto socket = std::make_shared<BeastSocket>(loop, limits);
  // The protocol matters only to calls that open or name a socket, and none is made on this one.
  socket->stream().next_layer().assign(tcp::v6(), descriptor);
  boost::asio::co_spawn(loop.context(), serve(std::move(socket), std::move(routes)),
                        boost::asio::detached);
}

}  // namespace redoubt
