// Each way in which a seat changes hands, as a pure proposal to the commit pipeline. In a running
// match each is a logged step, with a notice in the chat. None changes what any seat knows of the
// board.
#pragma once

#include "server/match/commit_pipeline.hpp"

namespace redoubt {

/// The committed match at one time.
struct ChangeContext {
  const CommitPipeline& pipeline;
  std::int64_t now = 0;
};

/// "Zoë (West)", or "West" where no person holds it.
std::string seat_title(const CommitPipeline& pipeline, const Header& header, Seat seat);

/// One of the server's notices, with a person's name taken out.
std::string without_name(std::string notice, const std::string& name);

/// `because` ends the notice. The seat's token can still reclaim it.
OrRefusal<Change> hand_to_bot(const ChangeContext& context, Seat seat, std::string_view because);

OrRefusal<Change> reclaim(const ChangeContext& context, Seat seat);
OrRefusal<Change> resign(const ChangeContext& context, Seat seat);

/// Plays the draft, or else the default list, for a seat whose clock has run out.
OrRefusal<Change> time_out(const ChangeContext& context, Seat seat, std::optional<Commands> draft);

/// Voids the seat's token. In a running match a bot plays it until someone new joins.
OrRefusal<Change> reopen(const ChangeContext& context, Seat seat);

/// `seated` is the header in which the newcomer has the seat.
Change seat_newcomer(const ChangeContext& context, Seat seat, Header seated);

OrRefusal<Change> reissue(const ChangeContext& context, Seat seat, const Digest& token_hash);

/// With no winner. A lobby expires.
OrRefusal<Change> end_match(const ChangeContext& context);

}  // namespace redoubt
