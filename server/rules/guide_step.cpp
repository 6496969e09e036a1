#include "server/rules/guide_step.hpp"

#include <algorithm>

namespace redoubt {

Panel GuideStep::panel(std::uint32_t id) const {
  return {id, "Guide", {{.label = title, .text = text, .piece = piece}}};
}

void GuideStep::advise(std::span<const PieceId> selection, std::span<Option> options) const {
  if (piece ? std::ranges::count(selection, piece) == 0 : press.empty()) return;
  const auto advised = std::ranges::find_if(options, [&](const Option& option) {
    return !option.commands.empty() &&
           (press.empty() ? option.target == target : option.label.starts_with(press));
  });
  if (advised != options.end()) advised->advised = true;
}

}  // namespace redoubt
