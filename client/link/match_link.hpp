// One seat of one match, over a real connection.
#pragma once

#include <functional>

#include "client/link/channel.hpp"
#include "client/link/seat_link.hpp"

namespace redoubt {

class MatchLink {
 public:
  struct Hooks {
    /// Called after anything about the seat may have changed. It must not destroy the link.
    std::function<void()> on_change;
    /// Whether to discard a frame unread, to try out the repairs.
    std::function<bool(const pb::ServerFrame&)> drops;
  };

  MatchLink(EventLoop& loop, const ServerUrl& match, Credentials credentials, Boards& boards,
            Hooks hooks = {});

  SeatLink& seat() { return seat_; }
  const SeatLink& seat() const { return seat_; }
  Channel& channel() { return channel_; }
  const Channel& channel() const { return channel_; }

  /// How long the open decisions have waited, by the server's count. It is negative while a clock
  /// allows for playback.
  Milliseconds waited() const;

  /// Why the seat cannot be had, if it cannot.
  std::optional<Refusal> refusal() const;

 private:
  void on_frame(const pb::ServerFrame& frame);
  void note_wait(const pb::ServerFrame& frame);
  void tell() const;

  Hooks hooks_;
  SteadyTime waiting_since_ = std::chrono::steady_clock::now();
  SeatLink seat_;
  Channel channel_;
};

}  // namespace redoubt
