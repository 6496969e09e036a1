// Plays the seats that bots hold, off the actor's thread.
#pragma once

#include <bitset>
#include <functional>
#include <string>

#include "server/match/commit_pipeline.hpp"

namespace redoubt {

/// Has a bot finish a draft. `done` gets a valid list, or nothing if the bot failed to find one.
void ask_bot(MatchPorts& ports, std::shared_ptr<const Position> position, Seat seat, Commands draft,
             std::string level, std::function<void(std::optional<Commands>)> done);

class SeatBots {
 public:
  SeatBots(MatchPorts& ports, CommitPipeline& pipeline) : ports_(ports), pipeline_(pipeline) {}

  /// Starts each bot that the match waits for, unless it is running already.
  void start_due_bots();

  bool any_running() const { return running_.any(); }

 private:
  void submit(Seat seat, std::uint32_t decision, std::optional<Commands> commands);

  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  std::bitset<kMaxSeats> running_;
};

}  // namespace redoubt
