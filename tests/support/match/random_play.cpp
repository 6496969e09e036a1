#include "tests/support/match/random_play.hpp"

#include <fmt/core.h>

#include "common/system/installation.hpp"
#include "server/games/games.hpp"
#include "server/library/library.hpp"
#include "server/rules/bot_levels.hpp"

namespace redoubt {
namespace {

template <class Value>
Value or_throw(OrRefusal<Value> value) {
  if (!value) throw std::logic_error(value.error().reason);
  return std::move(*value);
}

}  // namespace

std::shared_ptr<const Ruleset> shipped_ruleset(const std::string& game, const Settings& settings,
                                               const std::string& board) {
  Library library(built_in_games());
  library.load_shipped(shipped_data());
  return or_throw(library.for_new_match(game, board, settings));
}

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
    next = or_throw(advance(
        ruleset, header, state,
        {list, state.open_decision(list.seat), fmt::format("id{}", state.step), state.step}));
    watch(&state, list, next);
  }
}

}  // namespace redoubt
