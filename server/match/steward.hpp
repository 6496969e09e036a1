// Sees that no absent player holds up a match: it runs the clock, and decides who may hand over or
// reopen a seat.
#pragma once

#include <bitset>
#include <functional>
#include <map>

#include "server/match/ledger.hpp"
#include "server/match/pace.hpp"

namespace redoubt {

struct AdminOrder {
  enum Kind { kKick, kReissue, kEnd };
  Kind kind{};
  Seat seat{};          ///< For a kick or a reissue.
  Digest token_hash{};  ///< For a reissue.
};

class Steward {
 public:
  Steward(RoomPorts& ports, Ledger& ledger, std::int64_t lobby_s,
          std::function<bool(Seat)> is_present)
      : ports_(ports), ledger_(ledger), lobby_s_(lobby_s), is_present_(std::move(is_present)) {}

  /// How many milliseconds the open decisions have waited while the server could take an answer.
  std::int64_t waited() const;

  /// When a clock runs out or the lobby expires, in Unix milliseconds.
  std::optional<std::int64_t> next_deadline() const;

  /// Acts on a deadline that has passed.
  void tick();

  /// Returns whether the consents changed, which `describe` shows.
  bool change_seat(Seat asker, const pb::ChangeSeat& request, Ledger::Conclude done);

  void administer(const AdminOrder& order, Ledger::Conclude done);

  void describe(pb::MatchInfo& info) const;

 private:
  /// The seats that have agreed to reopen one, and who held it when they did.
  struct Consents {
    std::bitset<kMaxSeats> seats;
    SeatRecord holder;
  };

  OrRefusal<Change> on_deadline() const;
  OrRefusal<Change> take_over(Seat asker, Seat seat) const;
  bool consent(Seat asker, Seat seat, Ledger::Conclude done);
  bool is_overdue() const;

  RoomPorts& ports_;
  Ledger& ledger_;
  std::int64_t lobby_s_;
  std::function<bool(Seat)> is_present_;
  std::map<Seat, Consents> consents_;
  std::array<Pace, kMaxSeats> paces_{};
  bool acting_ = false;
};

}  // namespace redoubt
