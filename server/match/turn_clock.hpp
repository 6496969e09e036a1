// Times a match's open decisions and its lobby, and acts when the time for either runs out.
#pragma once

#include <algorithm>

#include "server/match/commit_pipeline.hpp"

namespace redoubt {

class TurnClock {
 public:
  /// In milliseconds, the unit of every time here.
  static constexpr std::int64_t kSecond = 1000;

  TurnClock(MatchPorts& ports, CommitPipeline& pipeline, std::int64_t lobby_s)
      : ports_(ports), pipeline_(pipeline), lobby_s_(lobby_s) {}

  /// How long the open decisions have waited while the server could take an answer. It is negative
  /// while a clock allows for playback.
  std::int64_t waited() const;
  /// Sets `waited_ms` and `grace_ms`.
  template <class Message>
  void describe(Message& message) const {
    const std::int64_t time = waited();
    message.set_waited_ms(static_cast<std::uint64_t>(std::max<std::int64_t>(time, 0)));
    message.set_grace_ms(static_cast<std::uint64_t>(std::max<std::int64_t>(-time, 0)));
  }

  /// When a clock runs out or the lobby expires, in the server's uptime.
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
