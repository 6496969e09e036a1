// A match's committed state, and the one way to change it: propose, save, then adopt.
// Changes are queued, so there is at most one candidate, and nobody reads it before it is on
// disk.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "server/match/advance.hpp"
#include "server/match/match_ports.hpp"

namespace redoubt {

struct Change {
  std::optional<Header> header;
  std::optional<Advance> step;
  std::optional<ChatRecord> chat;
  /// A list for the pipeline to play, perhaps on another thread. It becomes `step`, or is refused.
  std::optional<Answer> answer;
  std::optional<ChatEdit> chat_edit;
  std::optional<KeptDraft> draft;
  /// For a match that had not been loaded.
  std::optional<MatchState> loaded;
  bool is_admins = false;
};

class CommitPipeline {
 public:
  /// Called at the front of the queue, against the committed state. An empty Change saves nothing.
  using Propose = std::function<OrRefusal<Change>()>;
  /// Called once the change is committed, or with the reason why it was not.
  using Done = std::function<void(const std::optional<Refusal>& refusal)>;
  /// Called after each commit, before the change's Done. It may take the step's deltas.
  using OnCommit = std::function<void(Change& change, bool is_start)>;

  CommitPipeline(MatchPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
                 std::optional<MatchState> state, OnCommit on_commit);

  const Ruleset& ruleset() const { return *ruleset_; }
  const Header& header() const { return header_; }

  /// Null until the match starts, and for one that could not be loaded.
  const MatchState* state() const { return state_ ? &*state_ : nullptr; }

  bool is_busy() const { return !queue_.empty(); }

  /// For a Done that was given no refusal: the step that its change made, or null.
  const Advance* step_just_saved() const { return candidate_->step ? &*candidate_->step : nullptr; }

  /// If the rules throw, the match is set aside and the change is refused.
  void enqueue(Propose propose, Done done);

 private:
  struct Entry {
    Propose propose;
    Done done;
  };

  void work();
  void begin();
  /// These two may run on any thread, and change only the last three members.
  void attempt(const Propose& propose);
  OrRefusal<Change> play_answer();
  void save();
  void adopt();
  void finish(const std::optional<Refusal>& refusal);

  MatchPorts& ports_;
  std::shared_ptr<const Ruleset> ruleset_;
  Header header_;
  std::optional<MatchState> state_;
  OnCommit on_commit_;
  bool working_ = false;
  std::list<Entry> queue_;  ///< The first is in progress, while there is a candidate.
  std::unique_ptr<Change> candidate_;
  std::optional<Refusal> refusal_;    ///< Of the candidate.
  std::optional<std::string> fault_;  ///< What the rules threw instead of making it.
};

Refusal not_saved();

/// Why a match in this phase takes no lists, if it takes none.
std::optional<Refusal> phase_refusal(Phase phase);

}  // namespace redoubt
