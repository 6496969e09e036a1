// The match so far, fetched from the server's history, to be played, paused and searched.
#pragma once

#include <memory>
#include <string>

#include "client/link/seat_link.hpp"
#include "client/play/playback.hpp"

namespace redoubt {

class Replay {
 public:
  enum class Span {
    kSinceLastTurn,  ///< As the seat saw it. The earlier steps are there to go back to.
    kWholeTruth,     ///< Of a finished match, from the start.
    kLateTruth,      ///< For a spectator: as much as the match allows, from the start of its last
                     ///< round.
  };

  Replay(SeatLink& link, Span span);

  bool is_loaded() const { return loaded_; }
  /// Why it will never load.
  const std::string& failure() const { return failure_; }

  void advance(double seconds);

  /// Steps count from 0.
  std::size_t step() const { return step_; }
  std::size_t last_step() const { return deltas_.size() - 1; }
  void seek(std::size_t step);

  bool is_running() const { return running_; }
  /// From the end, it starts again.
  void run();
  void pause() { seek(step_); }

  const Playback& playback() const { return playback_; }
  const std::vector<EventLog::Entry>& events() const { return events_; }

 private:
  void fetch();
  std::size_t last_turn() const;
  std::size_t last_round() const;

  SeatLink& link_;
  Span span_;
  Playback playback_;
  std::vector<pb::Delta> deltas_;
  std::vector<EventLog::Entry> events_;
  std::size_t step_ = 0;
  bool loaded_ = false;
  bool running_ = false;
  std::string failure_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace redoubt
