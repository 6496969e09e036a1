#include "server/match/commit_pipeline.hpp"

#include <utility>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/turn_start.hpp"

namespace redoubt {

Refusal not_saved() {
  return {refusal_code::kNotSaved,
          "The server could not confirm that this was saved. Send it again; it counts only once."};
}

std::optional<Refusal> phase_refusal(Phase phase) {
  if (phase == Phase::kLobby)
    return Refusal{refusal_code::kNotStarted, "The match has not started.", 0};
  if (phase == Phase::kExpired)
    return Refusal{refusal_code::kExpired, "The match never started, and has expired.", 0};
  if (phase == Phase::kSetAside) {
    return Refusal{refusal_code::kSetAside,
                   "The server found a fault in this match and has set it aside.", 0};
  }
  return std::nullopt;
}

CommitPipeline::CommitPipeline(MatchPorts& ports, std::shared_ptr<const Ruleset> ruleset,
                               Header header, std::optional<MatchState> state, OnCommit on_commit)
    : ports_(ports),
      ruleset_(std::move(ruleset)),
      header_(std::move(header)),
      state_(std::move(state)),
      on_commit_(std::move(on_commit)) {}

void CommitPipeline::enqueue(Propose propose, Done done) {
  queue_.push_back({std::move(propose), std::move(done)});
  work();
}

void CommitPipeline::work() {
  if (std::exchange(working_, true)) return;
  while (!candidate_ && !queue_.empty()) begin();
  working_ = false;
}

void CommitPipeline::begin() {
  candidate_ = std::make_unique<Change>();
  attempt(queue_.front().propose);
  if (!candidate_->answer) return save();
  ports_.run_step([this] { attempt([this] { return play_answer(); }); }, [this] { save(); });
}

void CommitPipeline::attempt(const Propose& propose) {
  refusal_.reset();
  fault_.reset();
  try {
    auto change = propose();
    if (change) {
      *candidate_ = std::move(*change);
    } else {
      refusal_ = std::move(change.error());
    }
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
}

OrRefusal<Change> CommitPipeline::play_answer() {
  auto step = advance(*ruleset_, header_, *state_, std::move(*candidate_->answer));
  if (!step) return tl::unexpected(std::move(step.error()));
  return Change{std::move(candidate_->header), std::move(*step), std::move(candidate_->chat)};
}

void CommitPipeline::save() {
  if (refusal_) return finish(refusal_);
  Change& change = *candidate_;
  if (fault_) {
    change = {header_};
    change.header->phase = Phase::kSetAside;
    change.header->note = *fault_;
    ports_.report(Incident::kSetAside, *fault_);
  }
  if (!change.header && !change.step && !change.chat && !change.chat_edit && !change.draft)
    return finish(std::nullopt);
  if (change.step && change.step->state.progress.result) {
    if (!change.header) change.header = header_;
    change.header->phase = Phase::kFinished;
    change.header->winner = change.step->state.progress.result->winner;
  }
  Commit commit{header_.code, ruleset_, change.header, {}, change.chat};
  if (Advance* step = change.step ? &*change.step : nullptr) {
    step->record.turn_began = turn_start(header_, state(), *step, ports_.uptime());
    step->state.turn_began = step->record.turn_began;
    commit.step = step->record;
    commit.result = step->state.progress.result;
  }
  commit.chat_edit = change.chat_edit;
  commit.draft = change.draft;
  commit.is_admins = change.is_admins;
  ports_.save(std::move(commit), [this](bool saved) {
    if (!saved) return finish(not_saved());
    adopt();
    finish(fault_ ? phase_refusal(Phase::kSetAside) : std::nullopt);
  });
}

void CommitPipeline::finish(const std::optional<Refusal>& refusal) {
  queue_.front().done(refusal);
  queue_.pop_front();
  candidate_.reset();
  work();
}

void CommitPipeline::adopt() {
  Change& change = *candidate_;
  const bool is_start = (change.step || change.loaded) && !state_;
  if (change.header) header_ = *change.header;
  if (change.loaded) state_ = std::move(change.loaded);
  if (change.step) state_ = std::move(change.step->state);
  if (change.step && header_.phase == Phase::kFinished) {
    ports_.report(Incident::kFinished, header_.winner);
  }
  on_commit_(change, is_start);
}

}  // namespace redoubt
