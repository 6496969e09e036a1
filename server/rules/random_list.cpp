#include "server/rules/random_list.hpp"

#include <stdexcept>

namespace redoubt {

Commands random_list(const Outlook& outlook, Random& random) {
  constexpr std::size_t kMostPicks = 2000;
  const std::size_t least_picks = random.below(20);
  Commands draft;
  std::vector<PieceId> selection;
  for (std::size_t pick = 0; pick < least_picks || outlook.validate(draft); ++pick) {
    if (pick == kMostPicks) throw std::logic_error(outlook.validate(draft)->reason);
    Options offered = outlook.options(draft, selection).value();
    std::erase_if(offered.options, [](const Option& option) { return option.provisional; });
    if (!offered.options.empty()) {
      const Commands& more = random.pick(offered.options).commands;
      draft.insert(draft.end(), more.begin(), more.end());
    }
    selection.clear();
    if (!offered.ready.empty() && random.chance(90))
      selection.push_back(random.pick(offered.ready));
  }
  return draft;
}

}  // namespace redoubt
