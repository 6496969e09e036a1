#include "server/match/match_state.hpp"

#include <algorithm>
#include <set>

#include "common/view/hash.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

constexpr std::size_t kAnyNumber = std::size_t{1} << 32;

ViewerCounters tally_in_row(const Table& feeds, std::size_t row) {
  const auto cell = [&](std::size_t column) {
    return feeds.below<std::uint32_t>(row, column, kAnyNumber);
  };
  return {cell(0), cell(1), cell(2)};
}

}  // namespace

std::uint32_t MatchState::open_decision(Seat seat) const {
  const auto& pending = progress.pending;
  const bool is_open = std::ranges::find(pending, seat, &Pending::seat) != pending.end();
  return is_open ? feed(seat).counters.decision : 0;
}

const SealedList* MatchState::sealed_list(Seat seat) const {
  const auto found = std::ranges::find_if(
      sealed, [&](const SealedList& list) { return list.submission.seat == seat; });
  return found == sealed.end() ? nullptr : &*found;
}

View Feed::view() const {
  View whole = *board;
  whole.status = status;
  return whole;
}

View MatchState::view_for(Seat viewer) const {
  View view = board_for(viewer);
  view.status = status_for(viewer);
  return view;
}

View MatchState::board_for(Seat viewer) const {
  // A game lifts its fog at its own end, but knows nothing of one by resignation or by the admin.
  const bool was_cut_short = progress.result && !position->progress().result;
  return position->present(was_cut_short ? kReferee : viewer);
}

Status MatchState::status_for(Seat viewer) const {
  Status status{progress.round, {}, open_decision(viewer), progress.result};
  status.waiting.reserve(progress.pending.size());
  for (const auto& [seat, kind] : progress.pending) {
    status.waiting.push_back({seat, kind, sealed_list(seat) != nullptr});
  }
  return status;
}

Save MatchState::encode() const { return with_own_tables(position->encode()); }

Save MatchState::with_own_tables(Save save) const {
  Table& tallies = save.tables["match_feeds"];
  for (const Feed& each : feeds) {
    tallies.add(each.counters.revision, each.counters.last_event, each.counters.decision);
  }
  for (const auto& [stream, count] : drawn) {
    save.tables["match_dice"].add(stream.round, stream.seat, stream.purpose, stream.place, count);
  }
  if (resigned != 0 || halted) save.tables["match_ending"].add(resigned, halted);
  return save;
}

void update_progress(const Ruleset& ruleset, MatchState& state) {
  state.progress = state.position->progress();
  if (state.progress.result || (state.resigned == 0 && !state.halted)) return;
  const auto& sides = ruleset.catalogue().sides();
  std::set<std::string> teams_left;
  for (int seat = 0; seat < sides.size(); ++seat) {
    if ((state.resigned >> seat & 1) == 0) teams_left.insert(sides[seat].team());
  }
  if (!state.halted && teams_left.size() > 1) return;

  Result result{
      "none", {}, state.halted ? "The host ended the match." : "The match ended by resignation."};
  if (!state.halted && !teams_left.empty()) result.winner = *teams_left.begin();
  for (int seat = 0; seat < sides.size(); ++seat) {
    if (sides[seat].team() == result.winner) result.winners.push_back(static_cast<Seat>(seat));
  }
  state.progress = {state.progress.round, {}, std::move(result)};
}

ViewerCounters saved_counters(const Save& save, Seat viewer) {
  const Table& feeds = save.table("match_feeds");
  return tally_in_row(feeds, is_player(viewer) ? index_of(viewer) : feeds.rows() - 1);
}

MatchState decode_match(const Ruleset& ruleset, const Save& save) {
  MatchState state;
  state.position = ruleset.rules->decode(save);
  if (const Table& ending = save.table("match_ending"); ending.rows() > 0) {
    state.resigned = ending.below<std::uint32_t>(0, 0, std::size_t{1} << ruleset.seats());
    state.halted = ending.below<bool>(0, 1, 2);
  }
  update_progress(ruleset, state);
  for (std::size_t row = 0; row <= ruleset.seats(); ++row) {
    state.feeds.push_back({tally_in_row(save.table("match_feeds"), row)});
  }
  const Table& streams = save.table("match_dice");
  for (std::size_t row = 0; row < streams.rows(); ++row) {
    const Stream stream{
        streams.below<std::uint32_t>(row, 0, kAnyNumber), streams.below<Seat>(row, 1, 256),
        streams.below<std::uint16_t>(row, 2, 65536), streams.below<PlaceId>(row, 3, kAnyNumber)};
    state.drawn[stream] = streams.below<std::uint32_t>(row, 4, kAnyNumber);
  }
  return state;
}

void present_feeds(MatchState& state) {
  for (std::size_t index = 0; index < state.feeds.size(); ++index) {
    Feed& feed = state.feeds[index];
    View view = state.view_for(state.viewer_of(index));
    feed.hash = hash_of(view);
    feed.status = std::exchange(view.status, {});
    feed.board = std::make_shared<const View>(std::move(view));
  }
}

}  // namespace redoubt
