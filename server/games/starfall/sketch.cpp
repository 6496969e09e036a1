#include "server/games/starfall/sketch.hpp"

#include "server/games/starfall/offers.hpp"
#include "server/games/starfall/orders.hpp"

namespace redoubt::starfall {

OrRefusal<Sketch> Sketch::after(const Data& data, const Knowledge& known, Draft draft) {
  Sketch sketch(data, known);
  for (const Command& command : draft) {
    if (Verdict refusal = sketch.apply(command)) {
      refusal->index = sketch.commands_.size();
      return tl::unexpected(std::move(*refusal));
    }
  }
  return sketch;
}

Verdict Sketch::check(const Command& command) const {
  if (commands_.size() >= kLongestList)
    return refuse("list_full", "A list has {} commands at most.", kLongestList);
  if (Verdict refusal = check_order(*data_, known_, command)) return refusal;
  return command.pieces.empty() ? check_means(command) : std::nullopt;
}

Verdict Sketch::apply(const Command& command) {
  if (Verdict refusal = check(command)) return refusal;
  apply_order(*data_, known_.own, command);
  if (command.kind == kLend || command.kind == kTrade)
    propose(*data_, own(), seat(), command, known_.proposed);
  if (command.kind == kAccept) known_.accepted.push_back(static_cast<Seat>(command.numbers[0]));
  commands_.push_back(command);
  return std::nullopt;
}

Verdict Sketch::check_means(const Command& command) const {
  Empire changed = own();
  apply_order(*data_, changed, command);
  Budget after = budget_with(*data_, changed, known_);
  if (command.kind == kAccept) {
    const auto from = static_cast<Seat>(command.numbers[0]);
    after.deals += offer_between(known_.offers, from, seat())->asked.credits;
  }
  // Standing orders may have outgrown the empire's means, and that must not block every command.
  if (after.shortfall() == 0 || after.shortfall() <= budget().shortfall()) return std::nullopt;
  return refuse("shortfall",
                "Your orders would cost {} credits, and income and reserve come to {}: {} short.",
                after.spending(), after.income() + after.reserve, after.shortfall());
}

}  // namespace redoubt::starfall
