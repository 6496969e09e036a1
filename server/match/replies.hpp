// Frames that only read a match.
#pragma once

#include "proto/protocol.pb.h"
#include "server/match/match_state.hpp"

namespace redoubt {

Refusal too_many_commands(std::size_t length, std::size_t limit);
Refusal too_many_unanswered(std::size_t limit);
Refusal server_fault();
Refusal unreadable_disk();
Refusal no_such_seat();
pb::ServerFrame refused_frame(const Refusal& refusal);

pb::ServerFrame accepted_frame(const std::string& id, std::span<const Outcome> outcomes);

/// `state` is null before the match starts. Everyone is marked absent.
pb::MatchInfo match_info(const Ruleset& ruleset, const Header& header, const MatchState* state);

/// The part of that which only the ruleset knows, and the same from that part.
pb::MatchInfo match_labels(const Ruleset& ruleset);
pb::MatchInfo match_info(pb::MatchInfo labels, const Header& header, const MatchState* state);
/// Or the refusal, if there is one.
pb::ServerFrame done_frame(const std::optional<Refusal>& refusal);
pb::ServerFrame created_frame(const OrRefusal<std::string>& code);

pb::ServerFrame board_frame(const pb::Board& board, std::uint32_t from);

pb::ServerFrame beacon_frame(const Feed& feed);

/// `from` counts places, then pieces. The first page also has the rest of the View.
pb::ServerFrame snapshot_frame(const Feed& feed, std::uint32_t from);

bool is_last_page(const Feed& feed, std::uint32_t from);

/// For a seat whose decision is open, or that plans ahead.
pb::ServerFrame preview_frame(const MatchState& state, Seat seat, const pb::Preview& preview);

std::shared_ptr<const pb::ServerFrame> as_reply(std::uint32_t request, pb::ServerFrame frame);

}  // namespace redoubt
