#include "server/simulation/random_play.hpp"

#include <fmt/core.h>

#include "server/rules/bot_levels.hpp"

namespace redoubt {

void play_randomly(const Ruleset& ruleset, const Header& header, std::uint64_t seed,
                   const StepWatcher& watch) {
  Random random(seed);
  std::vector<std::string> levels;
  std::ranges::remove_copy_if(ruleset.catalogue().levels(), std::back_inserter(levels),
                              looks_ahead);
  Advance next = set_up(ruleset, header, 0);
  watch(nullptr, {}, next);
  while (!next.state.progress.result) {
    const MatchState state = std::move(next.state);
    // This may be a seat that has sealed a list already, which then replaces it.
    Submission list{random.pick(state.progress.pending).seat};
    const auto outlook = state.position->outlook(list.seat);
    const std::size_t style = random.below(10);
    if (style < 5) {
      list.commands = random_list(*outlook, random);
    } else if (style < 9) {
      list.commands = outlook->advise({}, random.pick(levels), random);
    } else {
      list.commands = outlook->default_orders();
    }
    auto played = advance(
        ruleset, header, state,
        {list, state.open_decision(list.seat), fmt::format("id{}", state.step), state.step});
    if (!played) throw std::logic_error(played.error().reason);
    next = std::move(*played);
    watch(&state, list, next);
  }
}

}  // namespace redoubt
