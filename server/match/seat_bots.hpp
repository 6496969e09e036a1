// Plays the seats that bots hold, off the actor's thread.
#pragma once

#include <bitset>
#include <functional>
#include <string>

#include "server/match/commit_pipeline.hpp"

namespace redoubt {

struct BotQuestion {
  std::shared_ptr<const Position> position;
  Seat seat{};
  std::string level;
  Commands draft;
  ConnectionId asker = kNoConnection;  ///< For a suggestion.
};

/// Has a bot finish a draft. `done` gets a valid list, or why there is none.
void ask_bot(MatchPorts& ports, BotQuestion question,
             std::function<void(OrRefusal<Commands>)> done);

class SeatBots {
 public:
  SeatBots(MatchPorts& ports, CommitPipeline& pipeline) : ports_(ports), pipeline_(pipeline) {}

  /// Starts each bot that the match waits for, unless it is running already.
  void start_due_bots();

  /// Whether the match waits for a bot.
  bool any_due() const;
  bool any_running() const { return running_.any(); }

 private:
  bool is_due(Seat seat) const;
  void submit(Seat seat, std::uint32_t decision, std::optional<Commands> commands);

  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  std::bitset<kMaxSeats> running_;
};

}  // namespace redoubt
