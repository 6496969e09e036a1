// A connection from its first byte, and the WebSocket that it becomes. Only this folder includes
// it.
#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "common/base/rate_limiter.hpp"
#include "common/socket/http.hpp"
#include "common/socket/tcp_stream.hpp"

namespace redoubt {

class BeastSocket final : public WebSocket, public std::enable_shared_from_this<BeastSocket> {
 public:
  using Stream = boost::beast::websocket::stream<TcpStream, false>;

  static constexpr std::string_view kHungUp = "The server hung up without an answer.";

  /// It fails unless it is started within `patience`.
  BeastSocket(EventLoop& loop, const SocketLimits& limits, Milliseconds patience,
              std::unique_ptr<HttpHandler> handler = {});

  Stream& stream() { return stream_; }
  TcpStream& tcp() { return stream_.next_layer(); }
  HttpHandler& handler() { return *handler_; }

  /// Why an operation threw, as a sentence.
  std::string explain(const std::runtime_error& error) const;

  /// Moves the deadline on, for a download.
  void note_progress();

  void start(Callbacks callbacks) override;
  void pace(std::size_t messages_per_second,
            const std::shared_ptr<SharedBuffers>& buffers) override;
  void pause() override { held_ = true; }
  void resume(Milliseconds delay) override;
  void send(std::string_view message, bool is_text) override;
  std::uint64_t bytes_carried() const override { return stream_.next_layer().bytes_carried(); }
  void close(CloseCode code, std::string_view reason) override;
  void abandon() override;

 private:
  void set_deadline(Milliseconds patience);
  /// Ends every pending operation. The read then reports the closing.
  void fail(std::string reason);
  void read();
  void read_after(Milliseconds delay);
  void read_next();
  void count_buffers();
  void on_read(std::size_t bytes);
  /// Returns what the message counts for.
  double deliver();
  void on_end(ErrorCode error);
  void flush();

  EventLoop& loop_;
  std::unique_ptr<HttpHandler> handler_;
  Stream stream_;
  Timer deadline_;
  Timer pause_;
  SocketLimits limits_;
  std::optional<RateLimiter> rate_limiter_;
  std::shared_ptr<SharedBuffers> shared_buffers_;
  std::size_t counted_bytes_ = 0;  ///< Its part of `shared_buffers_`.
  Milliseconds next_delay_{};
  Callbacks callbacks_;
  boost::beast::flat_buffer incoming_;
  std::optional<boost::beast::websocket::close_reason> closing_;
  std::string failure_;
  bool will_flush_ = false;
  bool paused_ = false;  ///< No read is pending.
  bool held_ = false;    ///< By `pause`.
  bool heard_ = false;
  bool abandoned_ = false;
};

/// For `co_spawn`: what a coroutine did not expect is a fault of the whole loop.
inline void rethrow_any(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

}  // namespace redoubt
