// Keeps how each seat's person wants to be told of their turn, and decides when they are.
#pragma once

#include <bitset>

#include "server/match/seat_rate_limit.hpp"
#include "server/match/turn_clock.hpp"

namespace redoubt {

/// When to warn of a turn that began at that uptime. Nothing if that has been done, or if the clock
/// is too short for a warning to help.
std::optional<std::int64_t> warning_time(std::int64_t began, std::int64_t clock_s,
                                         std::int64_t warned_at);

class TurnAlerts {
 public:
  TurnAlerts(MatchPorts& ports, CommitPipeline& pipeline, const TurnClock& clock)
      : ports_(ports), pipeline_(pipeline), clock_(clock) {}

  /// The host has checked the subscription.
  void set(Seat seat, const pb::SetAlerts& request, CommitPipeline::Done done);
  /// For a subscription that has expired.
  void drop(const std::string& endpoint);

  void on_step(const Advance& step);
  void tick(const std::function<bool(Seat)>& is_present);
  std::optional<std::int64_t> next_warning() const;

 private:
  bool waits_for_person(Seat seat) const;
  void warn();

  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  const TurnClock& clock_;
  SeatRateLimit rate_limit_;
  std::bitset<kMaxSeats> untold_;
  bool is_warning_ = false;
};

}  // namespace redoubt
