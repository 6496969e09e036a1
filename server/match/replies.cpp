#include "server/match/replies.hpp"

#include <fmt/format.h>

#include "common/protocol/refusal_codes.hpp"
#include "common/view/changes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kEntriesInASnapshotPage = 2000;
constexpr std::size_t kBytesInABoardPage = std::size_t{64} << 10;

}  // namespace

Refusal too_many_commands(std::size_t length, std::size_t limit) {
  return {refusal_code::kTooManyCommands,
          fmt::format("The list has {} commands; the limit (max-commands) is {}.", length, limit),
          static_cast<std::uint32_t>(limit)};
}

Refusal too_many_unanswered(std::size_t limit) {
  return {refusal_code::kBusy,
          fmt::format("{} of your requests are still unanswered; that is the limit.", limit)};
}

Refusal server_fault() {
  return {refusal_code::kServerFault, "The server failed on that request. Its log says why."};
}

Refusal unreadable_disk() {
  return {refusal_code::kBusy, "The server cannot read its disk just now. Try again."};
}

Refusal no_such_seat() { return {refusal_code::kUnknownSeat, "The match has no such seat."}; }

pb::ServerFrame refused_frame(const Refusal& refusal) {
  pb::ServerFrame frame;
  to_wire(refusal, *frame.mutable_refused());
  return frame;
}

pb::ServerFrame accepted_frame(const std::string& id, std::span<const Outcome> outcomes) {
  pb::ServerFrame frame;
  frame.mutable_accepted()->set_id(id);
  for (const Outcome& outcome : outcomes) frame.mutable_accepted()->add_outcomes(outcome.kind);
  return frame;
}

pb::MatchInfo match_labels(const Ruleset& ruleset) {
  pb::MatchInfo info;
  info.set_game(ruleset.edition->game);
  info.set_board_name(ruleset.edition->board->name());
  info.set_board_hash(ruleset.edition->board_hash);
  for (const Seat seat : IdRange<Seat>(ruleset.seats()))
    info.add_seats()->set_side(std::string(ruleset.lexicon.side(seat)));
  return info;
}

pb::MatchInfo match_info(const Ruleset& ruleset, const Header& header, const MatchState* state) {
  return match_info(match_labels(ruleset), header, state);
}

pb::MatchInfo match_info(pb::MatchInfo labels, const Header& header, const MatchState* state) {
  pb::MatchInfo info = std::move(labels);
  info.set_code(header.code);
  info.set_phase(static_cast<pb::MatchInfo::Phase>(header.phase));
  for (const Seat seat : header.seats.ids()) {
    const SeatRecord& record = header.seats[seat];
    auto& out = *info.mutable_seats(static_cast<int>(index_of(seat)));
    out.set_player(record.player);
    out.set_bot(record.bot);
    out.set_open(record.is_open());
    out.set_resigned(record.resigned);
    out.set_muted(record.muted);
    if (record.nonce) out.set_nonce(to_hex(*record.nonce));
    out.set_waited_for(header.phase == Phase::kRunning && state != nullptr &&
                       state->waits_for(seat));
  }
  const auto describe_seed = [&](const Digest& seed, auto& out) {
    out.set_seed_hash(to_hex(sha256(bytes_of(seed))));
    if (header.phase == Phase::kFinished) out.set_seed(to_hex(seed));
  };
  describe_seed(header.seed, info);
  for (const Rewind& rewind : header.rewinds) describe_seed(rewind.seed, *info.add_rewinds());
  if (state != nullptr) info.set_round(state->progress.round);
  if (state != nullptr && header.phase == Phase::kFinished) {
    pb::Status status;
    to_wire(Status{.result = state->progress.result}, status);
    info.mutable_result()->Swap(status.mutable_result());
  }
  info.set_rematch(header.rematch);
  info.set_rematch_swaps(header.rematch_swaps);
  info.set_created_at(header.created_at);
  pb::Arrangement& arrangement = *info.mutable_arrangement();
  arrangement.set_listed(header.arrangement.listed);
  arrangement.set_clock_s(header.arrangement.clock_s);
  arrangement.set_clock_seats_bot(header.arrangement.clock_seats_bot);
  arrangement.set_absence_s(header.arrangement.absence_s);
  arrangement.set_announced(header.arrangement.announced);
  arrangement.set_late_rounds(header.arrangement.late_rounds);
  return info;
}

pb::ServerFrame done_frame(const std::optional<Refusal>& refusal) {
  if (refusal) return refused_frame(*refusal);
  pb::ServerFrame frame;
  frame.mutable_done();
  return frame;
}

pb::ServerFrame created_frame(const OrRefusal<std::string>& code) {
  if (!code) return refused_frame(code.error());
  pb::ServerFrame frame;
  frame.mutable_created()->set_code(*code);
  return frame;
}

pb::ServerFrame board_frame(const pb::Board& board, std::uint32_t from) {
  pb::ServerFrame frame;
  pb::Board& page = *frame.mutable_board()->mutable_board();
  if (from == 0) {
    page = board;
    page.clear_places();
    page.clear_secret();
  }
  const auto count = static_cast<std::uint32_t>(board.places_size());
  std::size_t bytes = 0;
  for (; from < count && bytes < kBytesInABoardPage; ++from) {
    bytes += (*page.add_places() = board.places(static_cast<int>(from))).ByteSizeLong();
  }
  if (from < count) frame.mutable_board()->set_next(from);
  return frame;
}

pb::ServerFrame beacon_frame(const Feed& feed) {
  pb::ServerFrame frame;
  frame.mutable_beacon()->set_revision(feed.counters.revision);
  frame.mutable_beacon()->set_hash(feed.hash);
  return frame;
}

pb::ServerFrame snapshot_frame(const Feed& feed, std::uint32_t from) {
  pb::ServerFrame frame;
  pb::Snapshot& snapshot = *frame.mutable_snapshot();
  snapshot.set_revision(feed.counters.revision);
  snapshot.set_hash(feed.hash);
  snapshot.set_last_event(feed.counters.last_event);

  const View& view = *feed.board;
  pb::View& page = *snapshot.mutable_view();
  if (from == 0) {
    to_wire(view.counters, *page.mutable_counters());
    to_wire(view.panels, *page.mutable_panels());
    to_wire(feed.status, *page.mutable_status());
  }
  const std::size_t places = view.places.size();
  const std::size_t total = places + view.pieces.size();
  const std::size_t end = std::min(total, from + kEntriesInASnapshotPage);
  for (std::size_t entry = from; entry < end; ++entry) {
    if (entry < places) {
      to_wire(view.places[entry], *page.add_places());
    } else {
      to_wire(view.pieces[entry - places], *page.add_pieces());
    }
  }
  if (!is_last_page(feed, from)) snapshot.set_next(static_cast<std::uint32_t>(end));
  return frame;
}

bool is_last_page(const Feed& feed, std::uint32_t from) {
  return from + kEntriesInASnapshotPage >= feed.board->places.size() + feed.board->pieces.size();
}

pb::ServerFrame preview_frame(const MatchState& state, Seat seat, const pb::Preview& preview) {
  const Commands draft = from_wire(preview.draft());
  auto outlook = state.position->outlook(seat);
  const auto later = preview.ahead() ? outlook->ahead() : std::nullopt;
  if (preview.ahead() && !later)
    return refused_frame({refusal_code::kNotYourTurn, "There is nothing to plan ahead just now."});
  if (later) outlook = later->known;
  auto plan = outlook->plan(draft);
  if (!plan) return refused_frame(plan.error());
  const auto pieces = from_wire<PieceId>(preview.selection());
  Selection selection(pieces);
  if (preview.has_place()) selection.place = PlaceId{preview.place()};
  if (preview.has_aim()) selection.aim = PlaceId{preview.aim()};
  const auto options = outlook->options(draft, selection);
  if (!options) return refused_frame(options.error());

  const Feed& feed = state.feed(seat);
  pb::ServerFrame frame;
  pb::Previewed& out = *frame.mutable_previewed();
  out.set_base(feed.counters.revision);
  write_changes(*feed.board, plan->projected, *out.mutable_changes());
  to_wire(plan->notes, *out.mutable_notes());
  if (plan->unfinished) to_wire(*plan->unfinished, *out.mutable_unfinished());
  to_wire(options->ready, *out.mutable_ready());
  to_wire(options->options, *out.mutable_options());
  to_wire(options->idle, *out.mutable_idle());
  out.set_any_target(options->any_target);
  to_wire(options->group, *out.mutable_group());
  if (later) out.set_ahead_kind(later->kind);
  return frame;
}

std::shared_ptr<const pb::ServerFrame> as_reply(std::uint32_t request, pb::ServerFrame frame) {
  frame.set_request(request);
  return std::make_shared<const pb::ServerFrame>(std::move(frame));
}

}  // namespace redoubt
