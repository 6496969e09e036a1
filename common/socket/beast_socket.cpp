#include "common/socket/beast_socket.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/http/error.hpp>
#include <fmt/core.h>

namespace redoubt {
namespace {

/// Quiet peers are pinged halfway through this.
constexpr std::chrono::seconds kSilenceLimit{60};
/// Well under that, so that a peer which is being slowed is not taken for a silent one.
constexpr std::chrono::seconds kLongestReadDelay{20};
constexpr std::size_t kReadBytes = std::size_t{64} << 10;
constexpr std::size_t kLongestCloseReason = 123;
constexpr double kBytesThatCountAsAMessage = 16 << 10;
/// So that a message in countless fragments is slowed too.
constexpr double kCostOfAFragment = 0.1;

}  // namespace

BeastSocket::BeastSocket(EventLoop& loop, const SocketLimits& limits, Milliseconds patience,
                         std::unique_ptr<HttpHandler> handler)
    : loop_(loop),
      handler_(std::move(handler)),
      stream_(loop.context()),
      deadline_(loop),
      pause_(loop),
      limits_(limits) {
  stream_.read_message_max(0);  // `on_read` has the limit, so that the refusal can name it.
  stream_.auto_fragment(false);
  stream_.set_option(
      boost::beast::websocket::stream_base::timeout{limits.handshake, kSilenceLimit, true});
  set_deadline(patience);
}

std::string BeastSocket::explain(const std::runtime_error& error) const {
  if (!failure_.empty()) return failure_;
  const auto* system = dynamic_cast<const boost::system::system_error*>(&error);
  if (system == nullptr) return error.what();
  const ErrorCode code = system->code();
  const bool hung_up = code == boost::beast::http::error::end_of_stream ||
                       code == boost::asio::error::connection_reset ||
                       code == boost::asio::ssl::error::stream_truncated;
  return hung_up ? std::string(kHungUp) : code.message() + ".";
}

void BeastSocket::note_progress() {
  // A phone's network may pause for longer than a handshake may take.
  set_deadline(3 * limits_.handshake);
}

void BeastSocket::start(Callbacks callbacks) {
  callbacks_ = std::move(callbacks);
  set_deadline(limits_.handshake);
  read();
}

void BeastSocket::pace(std::size_t messages_per_second,
                       const std::shared_ptr<SharedBuffers>& buffers) {
  shared_buffers_ = buffers;
  rate_limiter_.emplace(messages_per_second, std::chrono::seconds(1), kLongestReadDelay);
  // Beast answers pings inside a read, where they cannot be slowed.
  stream_.control_callback([this](auto /*kind*/, auto /*payload*/) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    rate_limiter_->charge(now);
    if (rate_limiter_->wait(now) >= kLongestReadDelay)
      fail("Too many pings (max-messages-per-second).");
  });
}

void BeastSocket::set_deadline(Milliseconds patience) {
  deadline_.after(patience, [this, patience] {
    fail(fmt::format("No answer came within {} ms{}.", patience.count(),
                     handler_ ? " (handshake-ms)" : ""));
  });
}

void BeastSocket::read() {
  paused_ = false;
  stream_.async_read_some(incoming_, kReadBytes,
                          [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
                            if (error) return self->on_end(error);
                            self->on_read(bytes);
                          });
}

void BeastSocket::read_after(Milliseconds delay) {
  paused_ = true;
  pause_.after(delay, [self = shared_from_this()] { self->read(); });
}

void BeastSocket::resume(Milliseconds delay) {
  held_ = false;
  next_delay_ = std::min<Milliseconds>(delay, kLongestReadDelay);
  if (paused_) read_next();
}

void BeastSocket::read_next() {
  if (closing_ || !tcp().is_open()) return paused_ ? read_after({}) : read();
  // The timer keeps this object alive. `resume`, `close` and `fail` each cut the wait short.
  if (held_) return read_after(std::chrono::hours(24));
  Milliseconds delay = std::exchange(next_delay_, {});
  if (rate_limiter_) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    delay = std::max(delay, std::chrono::ceil<Milliseconds>(rate_limiter_->wait(now)));
  }
  if (paused_ || delay > Milliseconds(0)) return read_after(delay);
  read();
}

void BeastSocket::count_buffers() {
  if (!shared_buffers_) return;
  const std::size_t bytes = incoming_.size() + tcp().unsent();
  shared_buffers_->used += bytes - std::exchange(counted_bytes_, bytes);
  if (bytes <= kReadBytes || shared_buffers_->used <= shared_buffers_->limit) return;
  fail(fmt::format(
      "More than {} bytes were waiting for this address (max-queued-bytes-per-address).",
      shared_buffers_->limit));
}

void BeastSocket::on_read(std::size_t bytes) {
  count_buffers();
  if (incoming_.size() > limits_.message_bytes) {
    close(CloseCode::kTooBig,
          fmt::format("A message may have at most {} bytes (max-message-bytes).",
                      limits_.message_bytes));
  }
  double cost = static_cast<double>(bytes) / kBytesThatCountAsAMessage;
  if (closing_ || !tcp().is_open()) {
    incoming_.clear();
  } else {
    cost += stream_.is_message_done() ? deliver() : kCostOfAFragment;
  }
  count_buffers();
  if (rate_limiter_)
    rate_limiter_->charge(std::chrono::steady_clock::now().time_since_epoch(), cost);
  read_next();
}

double BeastSocket::deliver() {
  if (!std::exchange(heard_, true)) deadline_.cancel();
  const auto before = rate_limiter_ ? processor_time() : std::chrono::microseconds();
  const auto bytes = incoming_.cdata();
  callbacks_.on_message({static_cast<const char*>(bytes.data()), bytes.size()}, stream_.got_text());
  incoming_.clear();
  if (incoming_.capacity() > kReadBytes) incoming_.shrink_to_fit();
  return rate_limiter_
             ? std::max(1.0, static_cast<double>((processor_time() - before).count()) / 1e3)
             : 1;
}

void BeastSocket::send(std::string_view message, bool is_text) {
  if (closing_ || !tcp().is_open() || !stream_.is_open()) return;
  if (tcp().unsent() > 0 && tcp().unsent() + message.size() > limits_.queued_bytes) {
    fail(fmt::format("More than {} bytes were waiting to be read (max-queued-bytes).",
                     limits_.queued_bytes));
    return;
  }
  // This only frames the message into the stream's buffer, whole, so it cannot block, fail, or come
  // between the parts of a ping.
  ErrorCode ignored;
  stream_.text(is_text);
  stream_.write(boost::asio::buffer(message), ignored);
  count_buffers();
  if (std::exchange(will_flush_, true)) return;
  // Whatever else the present handler sends goes in the same system call.
  boost::asio::post(loop_.context(), [self = shared_from_this()] { self->flush(); });
}

void BeastSocket::flush() {
  will_flush_ = false;
  const bool is_flushed = tcp().try_flush();
  count_buffers();
  if (is_flushed) return;
  will_flush_ = true;
  tcp().flush(TcpStream::Done::of([self = shared_from_this()](ErrorCode error, std::size_t) {
    if (!error) return self->flush();
    // While the peer's close is being answered, the read has the better reason.
    if (self->stream_.is_open()) self->fail(error.message() + ".");
  }));
}

void BeastSocket::close(CloseCode code, std::string_view reason) {
  if (closing_) return;
  failure_ = reason;
  closing_.emplace(static_cast<std::uint16_t>(code));
  if (reason.size() <= kLongestCloseReason) closing_->reason.assign(reason.data(), reason.size());
  set_deadline(limits_.handshake);
  if (paused_) read_after({});
  stream_.async_close(*closing_, [self = shared_from_this()](ErrorCode) {});
}

void BeastSocket::abandon() {
  abandoned_ = true;
  fail("Abandoned.");
}

void BeastSocket::fail(std::string reason) {
  if (failure_.empty()) failure_ = std::move(reason);
  tcp().close();
  if (paused_) read_after({});
}

void BeastSocket::on_end(ErrorCode error) {
  const auto& given = stream_.reason().reason;
  fail(given.empty() ? error.message() + "." : std::string(given.data(), given.size()));
  if (shared_buffers_) std::exchange(shared_buffers_, nullptr)->used -= counted_bytes_;
  deadline_.cancel();
  const Callbacks callbacks = std::exchange(callbacks_, {});
  if (!abandoned_) callbacks.on_closed(failure_);
}

}  // namespace redoubt
