// A TCP stream with or without TLS. It is one type either way, and it erases its handlers' types,
// so that Beast and Asio's TLS are each compiled once. Writes gather in a buffer, so that many
// messages can leave in one system call. Only this folder includes it.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/role.hpp>

#include "common/protocol/address.hpp"
#include "common/socket/tls.hpp"

namespace redoubt {

using ErrorCode = boost::system::error_code;

/// Every handler must belong to the stream's own loop.
class TcpStream {
 public:
  using executor_type = boost::asio::any_io_executor;
  using Signature = void(ErrorCode, std::size_t);

  /// A std::function for handlers that cannot be copied.
  class Done {
   public:
    template <class Handler>
    static Done of(Handler handler) {
      Done done;
      done.call_ = std::make_unique<Holder<Handler>>(std::move(handler));
      return done;
    }

    void operator()(ErrorCode error, std::size_t bytes = 0) { call_->run(error, bytes); }

   private:
    struct Call {
      virtual ~Call() = default;
      virtual void run(ErrorCode error, std::size_t bytes) = 0;
    };

    template <class Handler>
    struct Holder final : Call {
      explicit Holder(Handler given) : handler(std::move(given)) {}
      void run(ErrorCode error, std::size_t bytes) override { std::move(handler)(error, bytes); }
      Handler handler;
    };

    std::unique_ptr<Call> call_;
  };

  explicit TcpStream(boost::asio::io_context& context) : socket_(context) {}

  executor_type get_executor() { return socket_.get_executor(); }
  bool is_open() const { return socket_.is_open(); }

  /// Ends every pending operation.
  void close();

  void connect_from(const boost::asio::ip::address& local) { local_.emplace(local, 0); }
  // These throw std::runtime_error, with a sentence for a person.
  boost::asio::awaitable<void> connect(Endpoint endpoint);
  /// Starts on each address in turn, without waiting long for the one before, and keeps the first
  /// that answers (RFC 8305).
  boost::asio::awaitable<void> connect_to_any(
      std::vector<boost::asio::ip::tcp::endpoint> addresses);
  /// As the client of `host`, or without one as the server.
  boost::asio::awaitable<void> secure(Tls tls, std::string host);

  void adopt(int descriptor);

  /// Says that no more will be sent, and closes once the peer has.
  void finish(Done done);

  template <class Buffers, class Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    return boost::asio::async_initiate<Token, Signature>(
        [this](auto handler, boost::asio::mutable_buffer room) {
          read(room, Done::of([this, next = std::move(handler)](ErrorCode error,
                                                                std::size_t bytes) mutable {
                 carried_ += bytes;
                 std::move(next)(error, bytes);
               }));
        },
        token, first_room(buffers));
  }

  /// Takes all of the bytes, and completes once they have left.
  template <class Buffers, class Token>
  auto async_write_some(const Buffers& buffers, Token&& token) {
    return boost::asio::async_initiate<Token, Signature>(
        [this](auto handler, const Buffers& given) {
          const std::size_t bytes = write_some(given);
          flush(Done::of([bytes, next = std::move(handler)](ErrorCode error, std::size_t) mutable {
            std::move(next)(error, error ? 0 : bytes);
          }));
        },
        token, buffers);
  }

  /// Takes all of the bytes, and keeps them until the next flush.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers) {
    const std::size_t before = gathered_.size();
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto each = boost::asio::buffer_sequence_begin(buffers); each != end; ++each) {
      const boost::asio::const_buffer piece(*each);
      gathered_.append(static_cast<const char*>(piece.data()), piece.size());
    }
    carried_ += gathered_.size() - before;
    return gathered_.size() - before;
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }

  // Beast writes without waiting only to a stream that declares these too. Nothing calls them.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, ErrorCode& error);

  /// Sends from the caller's own bytes, and gives how many left. Nothing may be waiting to be sent.
  boost::asio::awaitable<std::size_t> send_some(std::string_view bytes);

  /// Keeps the system from taking much more than this ahead of the peer, so that a send which
  /// completes shows that the peer is reading.
  void limit_unsent(std::size_t bytes);

  /// Sends what the system takes at once, and returns whether that was all.
  bool try_flush();

  /// Sends all that has been written so far.
  void flush(Done done);

  std::size_t unsent() const { return gathered_.size() + leaving_.size(); }
  std::uint64_t bytes_carried() const { return carried_; }

 private:
  template <class Buffers>
  static boost::asio::mutable_buffer first_room(const Buffers& buffers) {
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto each = boost::asio::buffer_sequence_begin(buffers); each != end; ++each) {
      if (const boost::asio::mutable_buffer room(*each); room.size() > 0) return room;
    }
    return {};
  }

  void read(boost::asio::mutable_buffer room, Done done);
  void send_gathered();
  void send_at_once();
  void discard_until_closed(Done done);

  boost::asio::ip::tcp::socket socket_;
  std::optional<boost::asio::ip::tcp::endpoint> local_;
  std::optional<boost::asio::ssl::stream<boost::asio::ip::tcp::socket&>> tls_;
  std::weak_ptr<boost::asio::steady_timer> connecting_;  ///< What `connect_to_any` waits on.
  std::string gathered_;
  std::vector<Done> flushes_;  ///< Those that wait for `gathered_`.
  std::string leaving_;
  bool is_sending_ = false;
  std::uint64_t carried_ = 0;
  std::string discarded_;
  bool is_closed_ = false;
};

// Beast finds these two by their arguments.
inline void beast_close_socket(TcpStream& stream) { stream.close(); }

template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, TcpStream& stream, Handler&& handler) {
  stream.finish(TcpStream::Done::of([next = std::forward<Handler>(handler)](
                                        ErrorCode error, std::size_t) mutable { next(error); }));
}

}  // namespace redoubt
