// Decides who may hand a seat to a bot, take it back, resign it or reopen it.
#pragma once

#include <bitset>
#include <functional>
#include <map>

#include "server/match/admin_actions.hpp"
#include "server/match/commit_pipeline.hpp"
#include "server/match/seat_rate_limit.hpp"
#include "server/match/turn_clock.hpp"

namespace redoubt {

class SeatPolicy {
 public:
  SeatPolicy(MatchPorts& ports, CommitPipeline& pipeline, const TurnClock& clock,
             std::function<bool(Seat)> is_present)
      : ports_(ports), pipeline_(pipeline), clock_(clock), is_present_(std::move(is_present)) {}

  /// Returns whether the consents changed, which `describe` shows.
  bool change_seat(Seat requester, const pb::ChangeSeat& request, CommitPipeline::Done done);

  /// `addresses` are those from which the action's seat is connected.
  void administer(const AdminAction& action, std::vector<std::string> addresses,
                  CommitPipeline::Done done);

  void describe(pb::MatchInfo& info) const;

  /// Counts a request to change a seat against the seat's limit, or refuses it.
  std::optional<Refusal> count_request(Seat seat) {
    return rate_limit_.take(seat, ports_.uptime());
  }

 private:
  /// The seats that have agreed to reopen one, and who held it when they did.
  struct Consents {
    std::bitset<kMaxSeats> seats;
    SeatRecord holder;
  };

  OrRefusal<Change> take_over(Seat requester, Seat seat) const;
  bool consent(Seat requester, Seat seat, CommitPipeline::Done done);

  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  const TurnClock& clock_;
  std::function<bool(Seat)> is_present_;
  std::map<Seat, Consents> consents_;
  SeatRateLimit rate_limit_;
};

}  // namespace redoubt
