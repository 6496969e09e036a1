// A TCP stream with or without TLS. It is one type either way, and it erases its handlers' types,
// so that Beast and Asio's TLS are each compiled once. Only this folder includes it.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/role.hpp>

#include "common/socket/address.hpp"
#include "common/socket/tls.hpp"

namespace redoubt {

using ErrorCode = boost::system::error_code;

/// Every handler must belong to the wire's own loop.
class Wire {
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

  explicit Wire(boost::asio::io_context& context) : socket_(context) {}

  executor_type get_executor() { return socket_.get_executor(); }
  bool is_open() const { return socket_.is_open(); }

  /// Ends every pending operation.
  void close();

  // These throw std::runtime_error, with a sentence for a person.
  boost::asio::awaitable<void> connect(Endpoint endpoint);
  /// As the client of `host`, or without one as the server.
  boost::asio::awaitable<void> secure(Tls tls, std::string host);

  void adopt(int descriptor);

  /// Says that no more will be sent, and closes once the peer has.
  void finish(Done done);

  template <class Buffers, class Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    return boost::asio::async_initiate<Token, Signature>(
        [this](auto handler, boost::asio::mutable_buffer room) {
          read(room, Done::of(std::move(handler)));
        },
        token, leading<boost::asio::mutable_buffer, 1>(buffers)[0]);
  }

  template <class Buffers, class Token>
  auto async_write_some(const Buffers& buffers, Token&& token) {
    return boost::asio::async_initiate<Token, Signature>(
        [this](auto handler, const Pieces& pieces) { write(pieces, Done::of(std::move(handler))); },
        token, leading<boost::asio::const_buffer, kMostPieces>(buffers));
  }

 private:
  static constexpr std::size_t kMostPieces = 16;
  using Pieces = std::array<boost::asio::const_buffer, kMostPieces>;

  template <class Buffer, std::size_t kCount, class Buffers>
  static std::array<Buffer, kCount> leading(const Buffers& buffers) {
    std::array<Buffer, kCount> found;
    std::size_t count = 0;
    const auto end = boost::asio::buffer_sequence_end(buffers);
    for (auto each = boost::asio::buffer_sequence_begin(buffers); each != end && count < kCount;
         ++each) {
      if (const Buffer buffer(*each); buffer.size() > 0) found[count++] = buffer;
    }
    return found;
  }

  void read(boost::asio::mutable_buffer room, Done done);
  void write(const Pieces& pieces, Done done);
  void send_at_once();
  void discard_until_closed(Done done);

  boost::asio::ip::tcp::socket socket_;
  std::optional<boost::asio::ssl::stream<boost::asio::ip::tcp::socket&>> tls_;
  std::string discarded_;
  bool is_closed_ = false;
};

// Beast finds these two by their arguments.
inline void beast_close_socket(Wire& wire) { wire.close(); }

template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, Wire& wire, Handler&& handler) {
  wire.finish(Wire::Done::of([next = std::forward<Handler>(handler)](
                                 ErrorCode error, std::size_t) mutable { next(error); }));
}

}  // namespace redoubt
