#include "server/match/verify.hpp"

#include <fmt/core.h>

#include "server/match/advance.hpp"
#include "server/match/replay.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

class Verifier {
 public:
  Verifier(const Ruleset& ruleset, const Header& header)
      : ruleset_(ruleset), header_(header), replay_(ruleset), chain_(chain_start(header)) {}

  /// Throws DamagedSave.
  void check(const StepRecord& step, Verification& verdict) {
    if (step.number != verdict.steps) throw DamagedSave("It is missing.");
    const auto rolls = read_rolls(step.rolls);
    check_dice(rolls);
    if (chain_link(chain_, step) != step.chain) throw DamagedSave("It does not match its hash.");
    chain_ = step.chain;

    const bool is_current = step.rules_version == ruleset_.entry.rules_version;
    const auto expected = is_current ? std::optional(rerun(step)) : std::nullopt;
    replay_.apply(step);
    if (expected) compare(*expected, step, rolls);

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
    const auto result = replay_.state().progress.result;
    if (header_.phase == Phase::kFinished && !result) {
      throw DamagedSave("It is missing: the match is marked finished, but play had not ended.");
    }
    if (header_.winner != (result ? result->winner : "")) {
      throw DamagedSave("The stored winner is not the one that the steps before it give.");
    }
  }

 private:
  void check_dice(std::span<const Roll> rolls) {
    const Digest seed_hash = sha256(bytes_of(header_.seed));
    if (const auto fault = dice_fault(seed_hash, header_.seed, header_.nonces(), rolls)) {
      throw DamagedSave(*fault);
    }
    for (const Roll& roll : rolls) {
      if (roll.index != drawn_[roll.stream]++) throw DamagedSave("A roll was skipped or reused.");
    }
  }

  Advance rerun(const StepRecord& step) const {
    if (step.number == 0) return set_up(ruleset_, header_, step.at);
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
    require(read_events(expected.record.events, rolls) == read_events(step.events, rolls),
            "other events");
    require(expected.state.position->encode() == replay_.state().position->encode(),
            "another state");
    require(expected.state.progress.result == replay_.state().progress.result, "another ending");
  }

  const Ruleset& ruleset_;
  const Header& header_;
  Replay replay_;
  Digest chain_;
  Dice::Drawn drawn_;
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
