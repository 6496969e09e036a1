#include "smugglers/turn.hpp"

#include <algorithm>

namespace redoubt::smugglers {

int risk_of_sale(const Setup& setup, const Gangs& gangs, Seat seller, PlaceId village) {
  int risk = setup.base_risk;
  if (setup.villages[village].has_tower) risk += setup.tower_risk;
  for (const Seat rival : gangs.ids()) {
    if (rival != seller && gangs[rival].informer == village) risk += setup.informer_risk;
  }
  return risk;
}

std::uint32_t odds_of_sale(const Setup& setup, const Gangs& gangs, Seat seller, PlaceId village) {
  const int good_faces = std::max(0, kDieSides - risk_of_sale(setup, gangs, seller, village));
  return static_cast<std::uint32_t>(100 * good_faces / kDieSides);
}

OrRefusal<Turn> Turn::after(const Setup& setup, const Knowledge& known, Draft draft) {
  Turn turn(setup, known);
  for (const Command& command : draft) {
    if (Verdict refusal = turn.play(command)) {
      refusal->index = turn.commands_.size();
      return tl::unexpected(std::move(*refusal));
    }
  }
  return turn;
}

Verdict Turn::check(const Command& command) const {
  if (std::ranges::count(commands_, command.kind, &Command::kind) > 0)
    return refuse("once_a_turn", "You may do that only once in a turn.");
  switch (command.kind) {
    case kDrive:
      return check_drive(command);
    case kPost:
      return check_post(command);
    case kSell:
      return check_sale(command);
    default:
      return refuse("unknown_command", "You may drive, post your informer, or sell.");
  }
}

// A client may send anything, so each check looks at the command's form before using its numbers.

Verdict Turn::check_drive(const Command& command) const {
  if (auto fault = check_form(command, {{1, 1}, {1, 1}, {}, "Name a cart and a village."}))
    return fault;
  const PlaceId to = command.places[0];
  if (command != drive(known_.viewer, to)) return refuse("not_yours", "That is not your cart.");
  if (!setup_->roads.has(to) || !setup_->roads.linked(gang().cart, to))
    return refuse("too_far", "A cart drives to a neighbouring village.");
  return std::nullopt;
}

Verdict Turn::check_post(const Command& command) const {
  if (auto fault = check_form(command, {{1, 1}, {1, 1}, {}, "Name an informer and a village."}))
    return fault;
  const PlaceId to = command.places[0];
  if (command != post(known_.viewer, to)) return refuse("not_yours", "That is not your informer.");
  if (!setup_->roads.has(to) || to == gang().informer)
    return refuse("no_village", "An informer is posted to another village.");
  return std::nullopt;
}

Verdict Turn::check_sale(const Command& command) const {
  if (auto fault = check_form(command, {{}, {1, 1}, {1, 1}, "Name a village and a good."}))
    return fault;
  if (std::ranges::count(hand(), command, sell) == 0)
    return refuse("no_card", "You hold no such cargo.");
  if (command.places[0] != gang().cart)
    return refuse("not_there", "Your cart is not in {}.", setup_->villages[command.places[0]].name);
  return std::nullopt;
}

Verdict Turn::play(const Command& command) {
  if (Verdict refusal = check(command)) return refusal;
  Gang& own = known_.gangs[known_.viewer];
  if (command.kind == kDrive) own.cart = command.places[0];
  if (command.kind == kPost) own.informer = command.places[0];
  // The die is not rolled until the turn is resolved, so the seat sees only the card go.
  if (command.kind == kSell) std::erase(known_.hands[known_.viewer], cargo_of(command));
  commands_.push_back(command);
  return std::nullopt;
}

}  // namespace redoubt::smugglers
