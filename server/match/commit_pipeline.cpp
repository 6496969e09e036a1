#include "server/match/commit_pipeline.hpp"

#include <utility>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/turn_start.hpp"

namespace redoubt {

namespace {

std::size_t replaced_commands(const Change& change) {
  if (!change.step || change.step->record.input != Input::kList) return 0;
  const SealedList* list = change.step->state.sealed_list(change.step->record.seat);
  return list != nullptr ? list->replaced_commands : 0;
}

}  // namespace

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
      state_(state ? std::make_shared<const MatchState>(std::move(*state)) : nullptr),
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
  candidate_ = std::make_shared<Change>();
  attempt([this]() -> std::optional<Refusal> {
    auto change = queue_.front().propose();
    if (!change) return std::move(change.error());
    *candidate_ = std::move(*change);
    return std::nullopt;
  });
  const ChangeWork& slow = candidate_->work;
  if (!slow.run) return save();
  ports_.run_step(
      slow.payer, slow.commands,
      [this] { attempt([this] { return candidate_->work.run(*candidate_); }); },
      [this] { save(); });
}

void CommitPipeline::attempt(const std::function<std::optional<Refusal>()>& part) {
  refusal_.reset();
  fault_.reset();
  try {
    refusal_ = part();
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
}

std::optional<Refusal> CommitPipeline::play(Answer answer, Change& change) const {
  auto step = advance(*ruleset_, header_, *state_, std::move(answer));
  if (!step) return std::move(step.error());
  change.step = std::move(*step);
  return std::nullopt;
}

Commit CommitPipeline::commit_of(Change& change) {
  Commit commit{.code = header_.code,
                .ruleset = ruleset_,
                .header = change.header,
                .chat = change.chat,
                .chat_edit = change.chat_edit,
                .draft = change.draft,
                .is_admins = change.is_admins,
                .payer = change.work.payer};
  if (!change.step) return commit;
  StepRecord& record = change.step->record;
  change.step->state.turn_began = record.turn_began =
      turn_start(header_, state(), *change.step, ports_.uptime());
  // The texts can have megabytes, and only the store reads them.
  StepRecord kept{
      .input = record.input, .seat = record.seat, .submission_id = record.submission_id};
  commit.step = std::exchange(record, std::move(kept));
  commit.result = change.step->state.progress.result;
  return commit;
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
  if (!fault_ && !change.is_admins) {
    if (const auto refusal = ports_.storage_refusal(change.work.payer, replaced_commands(change)))
      return finish(refusal);
  }
  ports_.save(commit_of(change), [this](bool saved) {
    if (!saved) return finish(not_saved());
    adopt();
    finish(fault_ ? phase_refusal(Phase::kSetAside) : std::nullopt);
  });
}

void CommitPipeline::finish(const std::optional<Refusal>& refusal) {
  queue_.front().done(refusal);
  queue_.pop_front();
  ports_.discard(std::exchange(candidate_, nullptr));
  work();
}

void CommitPipeline::adopt() {
  Change& change = *candidate_;
  const bool is_start = (change.step || change.loaded) && !state_;
  if (change.header) header_ = *change.header;
  if (change.step || change.loaded) {
    MatchState& next = change.step ? change.step->state : *change.loaded;
    ports_.discard(std::exchange(state_, std::make_shared<const MatchState>(std::move(next))));
  }
  if (change.step && header_.phase == Phase::kFinished) {
    ports_.report(Incident::kFinished, header_.winner);
  }
  on_commit_(change, is_start);
}

}  // namespace redoubt
