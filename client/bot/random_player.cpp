#include "client/bot/random_player.hpp"

#include <stdexcept>

namespace redoubt {
namespace {

constexpr std::size_t kMostFreePicks = 24;
constexpr std::size_t kMostPicks = 5000;

}  // namespace

bool RandomPlayer::plan(Planner& planner) {
  if (planner.is_submitting() || planner.is_answered() || !planner.is_preview_current())
    return false;
  const Preview& preview = *planner.preview();
  if (decision_ != planner.decision()) {
    decision_ = planner.decision();
    least_picks_ = random_.below(kMostFreePicks + 1);
    picks_ = 0;
    // What a surprise cut from the last list may no longer be legal.
    if (preview.refusal) planner.draft().clear();
  }
  if (planner.is_preview_current() && preview.refusal)
    throw std::runtime_error("An offered option was refused: " + preview.refusal->reason);

  // A pick may change neither draft nor selection, and then no new preview will come.
  while (planner.is_preview_current()) {
    if (!preview.unfinished && picks_ >= least_picks_) return true;
    if (++picks_ > kMostPicks) {
      throw std::runtime_error("The options never finish the list: " + preview.unfinished->reason);
    }
    if (const Option* option = choose(preview.options.options))
      planner.draft().append(option->commands);
    const auto& ready = preview.options.ready;
    planner.select(ready.empty() || random_.chance(5) ? std::vector<PieceId>{}
                                                      : std::vector{random_.pick(ready)});
  }
  planner.refresh();
  return false;
}

/// It leans toward options with odds, so that its matches have battles in them.
const Option* RandomPlayer::choose(const std::vector<Option>& options) {
  std::vector<const Option*> sound;
  std::vector<const Option*> daring;
  for (const Option& option : options) {
    if (option.provisional || option.commands.empty()) continue;
    sound.push_back(&option);
    if (option.odds) daring.push_back(&option);
  }
  if (!daring.empty() && random_.chance(60)) return random_.pick(daring);
  return sound.empty() ? nullptr : random_.pick(sound);
}

}  // namespace redoubt
