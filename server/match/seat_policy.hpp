// Sees that no absent player holds up a match: it runs the clock, and decides who may hand over or
// reopen a seat.
#pragma once

#include <bitset>
#include <functional>
#include <map>

#include "server/match/commit_pipeline.hpp"
#include "server/match/seat_rate_limit.hpp"

namespace redoubt {

struct AdminAction {
  enum Kind { kKick, kReissue, kEnd };
  Kind kind{};
  Seat seat{};          ///< For a kick or a reissue.
  Digest token_hash{};  ///< For a reissue.
};

class SeatPolicy {
 public:
  SeatPolicy(MatchPorts& ports, CommitPipeline& pipeline, std::int64_t lobby_s,
             std::function<bool(Seat)> is_present)
      : ports_(ports), pipeline_(pipeline), lobby_s_(lobby_s), is_present_(std::move(is_present)) {}

  /// How many milliseconds the open decisions have waited while the server could take an answer.
  std::int64_t waited() const;

  /// When a clock runs out or the lobby expires, in Unix milliseconds.
  std::optional<std::int64_t> next_deadline() const;

  /// Acts on a deadline that has passed.
  void tick();

  /// Returns whether the consents changed, which `describe` shows.
  bool change_seat(Seat requester, const pb::ChangeSeat& request, CommitPipeline::Done done);

  void administer(const AdminAction& action, CommitPipeline::Done done);

  void describe(pb::MatchInfo& info) const;

 private:
  /// The seats that have agreed to reopen one, and who held it when they did.
  struct Consents {
    std::bitset<kMaxSeats> seats;
    SeatRecord holder;
  };

  OrRefusal<Change> on_deadline() const;
  OrRefusal<Change> take_over(Seat requester, Seat seat) const;
  bool consent(Seat requester, Seat seat, CommitPipeline::Done done);
  bool is_overdue() const;

  MatchPorts& ports_;
  CommitPipeline& pipeline_;
  std::int64_t lobby_s_;
  std::function<bool(Seat)> is_present_;
  std::map<Seat, Consents> consents_;
  SeatRateLimit rate_limit_;
  bool acting_ = false;
};

}  // namespace redoubt
