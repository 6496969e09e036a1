// A running match at one step: the game's State, and what each viewer has been told of it.
#pragma once

#include <memory>
#include <vector>

#include "server/match/records.hpp"

namespace redoubt {

/// One viewer's own numbering, so that no number counts what the viewer did not see.
struct ViewerCounters {
  std::uint32_t revision = 0;
  std::uint32_t last_event = 0;
  std::uint32_t decision = 0;  ///< The latest to open.
  bool operator==(const ViewerCounters&) const = default;
};

struct Feed {
  ViewerCounters counters;
  /// The View without its status, so that a step which only seals a list can share it.
  std::shared_ptr<const View> board;
  Status status;
  std::uint64_t hash = 0;

  View view() const;
};

struct SealedList {
  std::uint32_t step = 0;
  Submission submission;
  /// The commands in the lists that this one came after, and ten more for each list.
  std::size_t replaced_commands = 0;
};

/// How much must be read to load a match.
struct StoredSizes {
  std::size_t checkpoint = 0;
  std::size_t since = 0;  ///< The changes and commands of the steps after it.

  void add(const StepRecord& step) {
    since = step.checkpoint ? 0 : since + step.changes.size() + step.commands.size();
    if (step.checkpoint) checkpoint = step.changes.size();
  }
};

struct MatchState {
  std::uint32_t step = 0;
  Digest chain{};
  /// The step of the last checkpoint; nothing if the next resolving step must be one.
  std::optional<std::uint32_t> checkpoint;
  StoredSizes stored;
  std::shared_ptr<const Position> position;
  Progress progress;
  std::vector<SealedList> sealed;  ///< In seat order.
  Dice::Drawn drawn;               ///< Of the current round.
  std::int64_t turn_began = 0;     ///< As in StepRecord.
  std::uint32_t resigned = 0;      ///< A bit for each seat.
  bool halted = false;             ///< By the admin.
  std::vector<Feed> feeds;         ///< One for each seat, then the spectators'.

  std::size_t feed_index(Seat viewer) const {
    return is_player(viewer) ? index_of(viewer) : feeds.size() - 1;
  }
  Seat viewer_of(std::size_t index) const {
    return index + 1 == feeds.size() ? kSpectator : static_cast<Seat>(index);
  }
  const Feed& feed(Seat viewer) const { return feeds[feed_index(viewer)]; }

  /// The id of the seat's open decision, or 0.
  std::uint32_t open_decision(Seat seat) const;
  const SealedList* sealed_list(Seat seat) const;
  bool waits_for(Seat seat) const { return open_decision(seat) != 0 && !sealed_list(seat); }

  /// Worked out afresh from the position; the feeds hold the result.
  View view_for(Seat viewer) const;
  View board_for(Seat viewer) const;
  Status status_for(Seat viewer) const;

  /// The game's tables and the match's own.
  Save encode() const;
  Save with_own_tables(Save save) const;
};

/// Sets `progress`: the game's own, unless resignations or the admin have ended the match.
void update_progress(const Ruleset& ruleset, MatchState& state);

/// The counters that `MatchState::encode` saved for a viewer.
ViewerCounters saved_counters(const Save& save, Seat viewer);

/// The inverse of `MatchState::encode`, but for the step, its time, the sealed lists and the feeds'
/// Views.
MatchState decode_match(const Ruleset& ruleset, const Save& save);

/// Gives every feed its View and hash.
void present_feeds(MatchState& state);

}  // namespace redoubt
