// Times a match's open decisions and its lobby, and acts when the time for either runs out.
#pragma once

#include "server/match/commit_pipeline.hpp"

namespace redoubt {

class TurnClock {
 public:
  /// In milliseconds, the unit of every time here.
  static constexpr std::int64_t kSecond = 1000;

  TurnClock(MatchPorts& ports, CommitPipeline& pipeline, std::int64_t lobby_s)
      : ports_(ports), pipeline_(pipeline), lobby_s_(lobby_s) {}

  /// How long the open decisions have waited while the server could take an answer.
  std::int64_t waited() const;

  /// When a clock runs out or the lobby expires, in Unix time.
  std::optional<std::int64_t> next_deadline() const;

  /// Acts on a deadline that has passed.
  void tick();

 private:
  OrRefusal<Change> on_deadline() const;
  bool is_overdue() const;

  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  std::int64_t lobby_s_;
  bool acting_ = false;
};

}  // namespace redoubt
