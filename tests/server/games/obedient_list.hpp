// A player who does only what a game's guide points at.
#pragma once

#include <set>
#include <stdexcept>

#include "server/rules/guide_step.hpp"

namespace redoubt {

/// The title of each step that was shown is added to `titles`.
template <class Game>
Commands obedient_list(const Game& game, const typename Game::Knowledge& known,
                       std::set<std::string>& titles) {
  Commands draft;
  for (;;) {
    const GuideStep step = guide_step(game.data(), game.plan(known, draft)->projected).value();
    titles.insert(step.title);
    if (!step.piece && step.press.empty()) return draft;
    const std::vector<PieceId> selection(step.piece ? 1 : 0, step.piece.value_or(PieceId{}));
    const std::vector<Option> options = game.options(known, draft, selection)->options;
    const auto advised = std::ranges::find(options, true, &Option::advised);
    if (advised == options.end() || draft.size() > 60)
      throw std::logic_error("Stuck at: " + step.title);
    draft.insert(draft.end(), advised->commands.begin(), advised->commands.end());
  }
}

}  // namespace redoubt
