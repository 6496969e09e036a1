// A WebSocket connection, for either end. This hides Beast, which is slow to compile.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "common/loop/event_loop.hpp"
#include "common/protocol/address.hpp"

namespace redoubt {

struct SocketLimits {
  std::size_t message_bytes = std::size_t{1} << 20;
  std::size_t queued_bytes = std::size_t{4} << 20;
  Milliseconds handshake{10'000};  ///< To connect, and again until the first message arrives.
};

/// The bytes that several sockets may hold between them, in both directions.
struct SharedBuffers {
  std::size_t limit = 0;
  std::atomic<std::size_t> used = 0;
};

enum class CloseCode : std::uint16_t {
  kGoingAway = 1001,
  kBadFrame = 1007,
  kRefused = 1008,
  kTooBig = 1009,
};

/// Neither callback runs inside a call to this class, nor after `on_closed` or `abandon`.
class WebSocket {
 public:
  struct Callbacks {
    std::function<void(std::string_view message, bool is_text)> on_message;
    std::function<void(const std::string& reason)> on_closed;
  };

  virtual ~WebSocket() = default;

  virtual void start(Callbacks callbacks) = 0;

  // These three are for a server's end.
  /// From now on, reads no faster than this. Large and slow messages count as several. Once
  /// `buffers` is full, a peer that adds much to it is cut off.
  virtual void pace(std::size_t /*messages_per_second*/,
                    const std::shared_ptr<SharedBuffers>& /*buffers*/) {}
  /// Reads nothing after the message in hand, until `resume`.
  virtual void pause() {}
  virtual void resume(Milliseconds /*delay*/) {}
  /// Never blocks. A peer that lets too much pile up is cut off.
  virtual void send(std::string_view message, bool is_text) = 0;

  /// In both directions, with framing but before TLS.
  virtual std::uint64_t bytes_carried() const = 0;

  /// Sends what is queued first. Later messages from the peer are dropped.
  virtual void close(CloseCode code, std::string_view reason) = 0;

  /// Drops the connection at once and in silence.
  virtual void abandon() = 0;
};

using Dialled = tl::expected<std::shared_ptr<WebSocket>, std::string>;

/// `from` is the local IP address to use, or empty to let the system choose.
void dial(EventLoop& loop, const ServerUrl& url, const SocketLimits& limits,
          std::function<void(Dialled)> done, const std::string& from = "");

}  // namespace redoubt
