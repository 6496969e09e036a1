// A connection to a server that says hello, and comes back by itself whenever it is lost.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/socket/web_socket.hpp"
#include "common/view/command.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

class Channel {
 public:
  /// A callback must not destroy the channel.
  struct Callbacks {
    std::function<void(const pb::Welcome&)> on_welcome;
    std::function<void(const pb::ServerFrame&)> on_frame;
    std::function<void()> on_lost;
    /// Optional. An attempt has failed for a new reason; see `trouble` and `refusal`.
    std::function<void()> on_trouble;
  };

  Channel(EventLoop& loop, ServerUrl url, Callbacks callbacks);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  /// Dropped unless the channel is up.
  void send(const pb::ClientFrame& frame);

  /// Disconnects, and connects again after a pause.
  void restart(const std::string& reason);

  /// For the next time that it connects.
  void set_url(ServerUrl url) { url_ = std::move(url); }

  const ServerUrl& url() const { return url_; }
  bool is_up() const { return up_; }

  /// 0 while it is up.
  Milliseconds downtime() const;

  /// Why it last failed; empty while it is up, and during the first attempt.
  const std::string& trouble() const { return trouble_; }

  /// Set if the server turned the hello away. The channel has then given up.
  const std::optional<Refusal>& refusal() const { return refusal_; }

  /// Over the present connection.
  std::uint64_t bytes_carried() const { return socket_ ? socket_->bytes_carried() : 0; }

  std::uint32_t reconnects() const { return welcomes_ > 0 ? welcomes_ - 1 : 0; }

 private:
  void connect();
  void on_message(std::string_view message);
  void on_welcome(const pb::Welcome& welcome);

  EventLoop& loop_;
  ServerUrl url_;
  Callbacks callbacks_;
  std::shared_ptr<WebSocket> socket_;
  Timer timer_;  ///< For the next attempt while down, and for silence while up.
  std::shared_ptr<Channel*> self_ = std::make_shared<Channel*>(this);

  bool up_ = false;
  bool heard_ = false;
  SteadyTime down_since_ = std::chrono::steady_clock::now();
  std::uint32_t failures_ = 0;
  std::uint32_t welcomes_ = 0;
  std::string trouble_;
  std::optional<Refusal> refusal_;
};

}  // namespace redoubt
