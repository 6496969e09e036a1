#include "server/games/starfall/sketch.hpp"

#include "server/games/starfall/offers.hpp"
#include "server/games/starfall/orders.hpp"
#include "server/games/starfall/pacts.hpp"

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
  const OrRefusal<Budget> after = cost(command);
  return after ? Verdict() : after.error();
}

Verdict Sketch::apply(const Command& command) {
  const OrRefusal<Budget> after = cost(command);
  if (!after) return after.error();
  apply_order(*data_, known_.own, command);
  const auto other = [&] { return static_cast<Seat>(command.numbers[0]); };
  if (is_offer(command.kind)) propose(*data_, own(), seat(), command, known_.proposed);
  if (command.kind == kAccept) known_.accepted.push_back(other());
  if (command.kind == kDecline) known_.declined.push_back(other());
  if (command.kind == kEndPact) give_notice(*pact_between(known_.pacts, seat(), other()));
  budget_ = command.kind == kScrap || command.kind == kChoose ? budget_of(*data_, known_) : *after;
  commands_.push_back(command);
  return std::nullopt;
}

OrRefusal<Budget> Sketch::cost(const Command& command) const {
  if (commands_.size() >= kLongestList)
    return tl::unexpected(refuse("list_full", "A list has {} commands at most.", kLongestList));
  if (Verdict refusal = check_order(*data_, known_, command))
    return tl::unexpected(std::move(*refusal));
  const Budget after = budget_after(*data_, known_, budget_, command);
  // Standing orders may have outgrown the empire's means, and that must not block every command.
  if (after.shortfall() <= budget_.shortfall()) return after;
  return tl::unexpected(
      refuse("shortfall",
             "Your orders would cost {} credits, and income and reserve come to {}: {} short.",
             after.spending(), after.income() + after.reserve, after.shortfall()));
}

}  // namespace redoubt::starfall
