#include "server/match/replay.hpp"

#include <fmt/core.h>

#include "server/match/advance.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {

void StepReplay::apply(const StepRecord& step) {
  if (step_ ? step.number != *step_ + 1 : !step.checkpoint) {
    throw DamagedSave(fmt::format("The step before step {} is missing.", step.number));
  }
  if (step_ && step.chain != chain_link(chain_, step)) {
    throw DamagedSave(fmt::format("Step {} does not match its hash.", step.number));
  }
  if (step.state_version > ruleset_.entry.state_version) {
    throw NewerSave(
        fmt::format("Step {} was saved by a newer Redoubt. Upgrade this one.", step.number));
  }
  if (step.checkpoint) {
    save_ = {.version = step.state_version};
    checkpoint_ = step.number;
  }
  apply_save_changes(step.changes, save_);
  if (step.checkpoint || step.outcomes != "[]") {
    sealed_.clear();

  } else if (is_list(step.input)) {
    seal(sealed_, {step.number, {step.seat, read_commands(step.commands)}});
  }
  stored_.add(step);
  step_ = step.number;
  chain_ = step.chain;
  turn_began_ = step.turn_began;
}

MatchState StepReplay::state() const {
  if (!step_) throw DamagedSave("The match has no steps.");
  MatchState state = decode_match(ruleset_, save_);
  if (const auto broken = state.position->broken_invariant()) {
    throw DamagedSave(fmt::format("The state after step {} is impossible: {}", *step_, *broken));
  }
  state.step = *step_;
  state.chain = chain_;
  state.stored = stored_;
  state.sealed = sealed_;
  state.turn_began = turn_began_;
  // Changes in today's format cannot build on a checkpoint in an older one.
  if (save_.version == ruleset_.entry.state_version) state.checkpoint = checkpoint_;
  return state;
}

MatchState load_match(const Ruleset& ruleset, const StepReader& steps, std::uint32_t until) {
  StepReplay replay(ruleset);
  steps(until, [&](const StepRecord& step) {
    replay.apply(step);
    return step.number < until;
  });
  MatchState state = replay.state();
  present_feeds(state);
  return state;
}

std::optional<Result> load_result(const Ruleset& ruleset, const StepReader& steps) {
  StepReplay replay(ruleset);
  steps(kLastStep, [&](const StepRecord& step) {
    replay.apply(step);
    return true;
  });
  return replay.state().progress.result;
}

}  // namespace redoubt
