#include "server/match/verify.hpp"

#include <fmt/core.h>

#include "server/match/advance.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

std::vector<Announcement> without_text(std::string_view events, std::span<const Roll> rolls) {
  std::vector<Announcement> all = read_events(events, rolls);
  for (Announcement& each : all) each.event.text.clear();
  return all;
}

class Verifier {
 public:
  Verifier(const Ruleset& ruleset, const Header& header)
      : ruleset_(ruleset), header_(header), replay_(ruleset), chain_(chain_start(header)) {}

  /// Throws DamagedSave.
  void check(const StepRecord& step, Verification& verdict) {
    if (step.number != verdict.steps) throw DamagedSave("It is missing.");
    const auto rolls = read_rolls(step.rolls);
    check_rewind(step);
    check_dice(step.number, rolls);
    if (chain_link(chain_, step) != step.chain) throw DamagedSave("It does not match its hash.");
    chain_ = step.chain;

    const bool is_current = step.rules_version == ruleset_.entry.rules_version;
    const auto expected = is_current ? std::optional(rerun(step)) : std::nullopt;
    replay_.apply(step);
    if (expected) compare(*expected, step, rolls);
    if (std::ranges::count(header_.rewinds, step.number, &Rewind::to) > 0)
      rewind_targets_[step.number] = replay_.state();

    ++verdict.steps;
    verdict.rolls += static_cast<std::uint32_t>(rolls.size());
    verdict.rerun += is_current ? 1 : 0;
  }

  void check_ending(std::uint32_t steps) const {
    if (steps == 0) {
      if (header_.phase == Phase::kRunning || header_.phase == Phase::kFinished) {
        throw DamagedSave("It is missing.");
      }
      return;
    }
    if (header_.rewinds_by(steps - 1) != header_.rewinds.size())
      throw DamagedSave("It is missing: it should be a rewind.");
    const auto result = replay_.state().progress.result;
    if (header_.phase == Phase::kFinished && !result) {
      throw DamagedSave("It is missing: the match is marked finished, but play had not ended.");
    }
    if (header_.winner != (result ? result->winner : "")) {
      throw DamagedSave("The stored winner is not the one that the steps before it give.");
    }
  }

 private:
  void check_rewind(const StepRecord& step) {
    const bool is_listed = std::ranges::count(header_.rewinds, step.number, &Rewind::step) > 0;
    if (is_listed != (step.input == Input::kRewind))
      throw DamagedSave("It does not agree with the match's list of rewinds.");
    if (is_listed) drawn_.clear();
  }

  void check_dice(std::uint32_t step, std::span<const Roll> rolls) {
    const Digest& seed = header_.seed_at(step);
    if (const auto fault = dice_fault(sha256(bytes_of(seed)), seed, header_.nonces(), rolls)) {
      throw DamagedSave(*fault);
    }
    const std::uint32_t first_index = header_.rewinds_by(step) * kRollsBetweenRewinds;
    for (const Roll& roll : rolls) {
      if (roll.index != first_index + drawn_[roll.stream]++)
        throw DamagedSave("A roll was skipped or reused.");
    }
  }

  Advance rerun_rewind(const StepRecord& step) const {
    const auto target =
        rewind_targets_.find(header_.rewinds[header_.rewinds_by(step.number) - 1].to);
    if (target == rewind_targets_.end()) throw DamagedSave("It goes back to no earlier step.");
    MatchState before = replay_.state();
    present_feeds(before);
    return rewind_to(ruleset_, before, target->second, step.at);
  }

  Advance rerun(const StepRecord& step) const {
    if (step.number == 0) return set_up(ruleset_, header_, step.at);
    if (step.input == Input::kRewind) return rerun_rewind(step);
    if (step.input != Input::kEnd && !header_.seats.has(step.seat))
      throw DamagedSave("Its seat does not exist.");
    MatchState before = replay_.state();
    if (before.progress.result) throw DamagedSave("It comes after the end of the match.");
    present_feeds(before);
    if (!is_list(step.input)) return log_input(ruleset_, before, step.input, step.seat, step.at);
    auto next = advance(ruleset_, header_, before,
                        {{step.seat, read_commands(step.commands)}, step.decision});
    if (!next) throw DamagedSave(fmt::format("The rules refuse its list: {}", next.error().reason));
    return std::move(*next);
  }

  /// Wording and presentation may change within a rules version, so they are not compared.
  void compare(const Advance& expected, const StepRecord& step, std::span<const Roll> rolls) const {
    const auto require = [](bool same, std::string_view what) {
      if (!same) throw DamagedSave(fmt::format("Playing it again gives {}.", what));
    };
    require(expected.record.rolls == step.rolls, "other rolls");
    require(expected.record.outcomes == step.outcomes, "other outcomes");
    require(without_text(expected.record.events, rolls) == without_text(step.events, rolls),
            "other events");
    require(expected.state.position->encode() == replay_.state().position->encode(),
            "another state");
    require(expected.state.progress.result == replay_.state().progress.result, "another ending");
  }

  const Ruleset& ruleset_;
  const Header& header_;
  StepReplay replay_;
  Digest chain_;
  Dice::Drawn drawn_;
  std::map<std::uint32_t, MatchState> rewind_targets_;
};

}  // namespace

Verification verify_match(const Ruleset& ruleset, const Header& header, const StepReader& steps) {
  Verification verdict;
  Verifier verifier(ruleset, header);
  try {
    steps(0, [&](const StepRecord& step) {
      verifier.check(step, verdict);
      return true;
    });
    verifier.check_ending(verdict.steps);
  } catch (const DamagedSave& damage) {
    verdict.fault = damage.what();
  }
  return verdict;
}

}  // namespace redoubt
