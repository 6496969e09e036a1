// Each way in which a seat changes hands, as a pure proposal to the ledger. In a running match each
// is a logged step, and tells the table in a notice. None changes what any seat knows of the board.
#pragma once

#include "server/match/ledger.hpp"

namespace redoubt {

/// The committed match at one time.
struct Moment {
  const Ledger& ledger;
  std::int64_t now = 0;
};

/// `because` ends the notice. The seat's token can still reclaim it.
OrRefusal<Change> hand_to_bot(const Moment& moment, Seat seat, std::string_view because);

OrRefusal<Change> reclaim(const Moment& moment, Seat seat);
OrRefusal<Change> resign(const Moment& moment, Seat seat);

/// The default list, for a seat whose clock has run out.
OrRefusal<Change> time_out(const Moment& moment, Seat seat);

/// Voids the seat's token. In a running match a bot plays it until someone new joins.
OrRefusal<Change> reopen(const Moment& moment, Seat seat);

/// `seated` is the header in which the newcomer has the seat.
Change welcome_newcomer(const Moment& moment, Seat seat, Header seated);

OrRefusal<Change> reissue(const Moment& moment, Seat seat, const Digest& token_hash);

/// With no winner. A lobby expires.
OrRefusal<Change> end_match(const Moment& moment);

}  // namespace redoubt
