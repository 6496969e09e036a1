// A match's committed state, and the one way to change it: propose, save, then adopt.
// Changes are queued, so there is at most one candidate, and nobody reads it before it is on
// disk.
#pragma once

#include <functional>
#include <limits>
#include <list>
#include <memory>
#include <optional>

#include "server/match/advance.hpp"
#include "server/match/match_ports.hpp"

namespace redoubt {

struct Change;

/// The part of a change that may be slow. It runs on any thread, while the committed state stays as
/// it is, and completes the change or refuses it.
struct ChangeWork {
  /// For `commands`, if the work reads the disk.
  static constexpr std::size_t kReadsDisk = std::numeric_limits<std::size_t>::max();

  std::function<std::optional<Refusal>(Change&)> run;
  std::size_t commands = 0;
  std::string payer;  ///< As in Commit.
};

struct Change {
  std::optional<Header> header;
  std::optional<Advance> step;
  std::optional<ChatRecord> chat;
  ChangeWork work;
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
  const MatchState* state() const { return state_.get(); }
  /// For work on other threads.
  const std::shared_ptr<const MatchState>& shared_state() const { return state_; }

  bool is_busy() const { return !queue_.empty(); }

  /// For a Done that was given no refusal: the step that its change made, or null.
  const Advance* step_just_saved() const { return candidate_->step ? &*candidate_->step : nullptr; }

  /// For a ChangeWork: makes the answer the change's step.
  std::optional<Refusal> play(Answer answer, Change& change) const;

  /// If the rules throw, the match is set aside and the change is refused.
  void enqueue(Propose propose, Done done);

 private:
  struct Entry {
    Propose propose;
    Done done;
  };

  void work();
  void begin();
  /// It may run on any thread, and changes only the last three members.
  void attempt(const std::function<std::optional<Refusal>()>& part);
  Commit commit_of(Change& change);
  void save();
  void adopt();
  void finish(const std::optional<Refusal>& refusal);

  MatchPorts& ports_;
  std::shared_ptr<const Ruleset> ruleset_;
  Header header_;
  std::shared_ptr<const MatchState> state_;
  OnCommit on_commit_;
  bool working_ = false;
  std::list<Entry> queue_;  ///< The first is in progress, while there is a candidate.
  std::shared_ptr<Change> candidate_;
  std::optional<Refusal> refusal_;    ///< Of the candidate.
  std::optional<std::string> fault_;  ///< What the rules threw instead of making it.
};

Refusal not_saved();

/// Why a match in this phase takes no lists, if it takes none.
std::optional<Refusal> phase_refusal(Phase phase);

}  // namespace redoubt
