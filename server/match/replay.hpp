// Rebuilds a match from its stored steps. It runs no rules, so a rules fix cannot alter a save.
// Everything here throws DamagedSave or NewerSave.
#pragma once

#include <optional>

#include "server/match/match_state.hpp"

namespace redoubt {

/// Nothing is wrong with the save, but this program is too old for it.
class NewerSave : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class StepReplay {
 public:
  explicit StepReplay(const Ruleset& ruleset) : ruleset_(ruleset) {}

  /// The first step must be a checkpoint, and the others must follow without a gap.
  void apply(const StepRecord& step);

  const Save& save() const { return save_; }

  /// Without the feeds' Views, which cost the most.
  MatchState state() const;

 private:
  const Ruleset& ruleset_;
  Save save_;
  std::optional<std::uint32_t> step_;
  std::uint32_t checkpoint_ = 0;
  StoredSizes stored_;
  Digest chain_{};
  std::int64_t turn_began_ = 0;
  std::vector<SealedList> sealed_;
};

/// The match after step `until`, or after its last step if that comes first.
MatchState load_match(const Ruleset& ruleset, const StepReader& steps,
                      std::uint32_t until = kLastStep);

/// How the match ended, if it has. It costs less than loading it.
std::optional<Result> load_result(const Ruleset& ruleset, const StepReader& steps);

}  // namespace redoubt
