// A match's committed state, and the one way to change it: propose, save, then adopt.
// Changes wait in line, so there is at most one candidate, and nobody reads it before it is on
// disk.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "server/match/advance.hpp"
#include "server/match/room_ports.hpp"

namespace redoubt {

struct Change {
  std::optional<Header> header;
  std::optional<Advance> step;
  std::optional<ChatRecord> chat;
};

class Ledger {
 public:
  /// Called when its turn comes, against the committed state. An empty Change saves nothing.
  using Propose = std::function<OrRefusal<Change>()>;
  /// Called once the change is committed, or with the reason why nothing changed.
  using Conclude = std::function<void(const std::optional<Refusal>& refusal)>;
  /// Called after each commit, before the proposer hears of it. It may take the step's deltas.
  using Announce = std::function<void(Change& change, bool is_start)>;

  Ledger(RoomPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
         std::optional<MatchState> state, Announce announce);

  const Ruleset& ruleset() const { return *ruleset_; }
  const Header& header() const { return header_; }

  /// Null until the match starts, and for one that could not be loaded.
  const MatchState* state() const { return state_ ? &*state_ : nullptr; }

  bool is_busy() const { return working_ || !line_.empty(); }

  /// If the rules throw, the match is set aside and the change is refused.
  void enqueue(Propose propose, Conclude conclude);

 private:
  struct Entry {
    Propose propose;
    Conclude conclude;
  };

  void work();
  void begin(Entry entry);
  void save(Change change, Conclude conclude);
  void adopt();

  RoomPorts& ports_;
  std::shared_ptr<const Ruleset> ruleset_;
  Header header_;
  std::optional<MatchState> state_;
  Announce announce_;
  std::deque<Entry> line_;
  std::unique_ptr<Change> candidate_;
  bool working_ = false;
};

Refusal not_saved();

/// Why a match in this phase takes no lists, if it takes none.
std::optional<Refusal> phase_refusal(Phase phase);

}  // namespace redoubt
