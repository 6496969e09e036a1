// One step of a match as a pure function: the next state, its record, and what each viewer is sent.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "proto/protocol.pb.h"
#include "server/match/match_state.hpp"

namespace redoubt {

/// The rules produced a State that they themselves call impossible.
class BrokenInvariant : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

struct Answer {
  Submission submission;
  std::uint32_t decision = 0;
  std::string id;
  std::int64_t at = 0;
  Input input = Input::kList;
  bool is_servers = false;  ///< Then a refusal is a fault of the rules.
};

struct Advance {
  MatchState state;
  StepRecord record;
  /// A frame for each feed that changed, and null for the others. They live in the arena.
  std::vector<const pb::ServerFrame*> deltas;
  std::shared_ptr<google::protobuf::Arena> arena;
  /// Of the list just submitted, unless it was sealed.
  std::vector<Outcome> outcomes;
  /// Whether new decisions opened.
  bool resolved = false;
};

/// Why the seat cannot answer that decision now, if it cannot.
std::optional<Refusal> decision_refusal(const MatchState& state, Seat seat, std::uint32_t decision);

/// What the server submits for a seat: a bot's list, or with none the default orders.
Answer answer_for(const MatchState& state, Seat seat, std::optional<Commands> commands, Input input,
                  std::int64_t at);

/// Step 0.
Advance set_up(const Ruleset& ruleset, const Header& header, std::int64_t at);

/// Seals the list, and resolves all the lists once none is missing.
OrRefusal<Advance> advance(const Ruleset& ruleset, const Header& header, const MatchState& state,
                           Answer answer);

/// A step that is not a list, such as a resignation. It runs no rules.
Advance log_input(const Ruleset& ruleset, const MatchState& state, Input input, Seat seat,
                  std::int64_t at);

/// A step that brings back an earlier position, with no sealed list. Every viewer's revisions and
/// decision ids go on rising, so to a client it is one more delta.
Advance rewind_to(const Ruleset& ruleset, const MatchState& state, const MatchState& earlier,
                  std::int64_t at);

/// Adds the event as its audience gets it.
void add_event(const Announcement& announcement, pb::Delta& delta);

/// Puts a list among the sealed ones, in place of any from the same seat.
void seal(std::vector<SealedList>& sealed, SealedList list);

}  // namespace redoubt
