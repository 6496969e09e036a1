// Keeps a Playback fed from a seat's link.
#pragma once

#include "client/link/seat_link.hpp"
#include "client/play/playback.hpp"

namespace redoubt {

class LivePlayback {
 public:
  /// It starts at rest, at the link's current View.
  explicit LivePlayback(const SeatLink& link);

  /// Queues what has arrived. After a gap it jumps to the present.
  void catch_up();

  /// Call it after the player may have committed, so that their moves are not shown twice.
  void note_submission();

  bool is_behind() const { return playback_.is_playing() || revision_ != link_.sync().revision(); }

  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }

 private:
  /// While these stay as they are, the two Views need not be compared again.
  struct Comparison {
    std::uint64_t version = 0;
    std::uint32_t snapshots = 0;
    bool agrees = false;
    bool operator==(const Comparison&) const = default;
  };

  void jump();

  const SeatLink& link_;
  Playback playback_;
  Comparison compared_;
  std::uint32_t revision_ = 0;     ///< Of the last delta queued.
  std::optional<View> committed_;  ///< The board as the player saw it on committing.
};

}  // namespace redoubt
