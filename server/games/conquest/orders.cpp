#include "server/games/conquest/orders.hpp"

#include <map>

#include "server/games/conquest/catalogue.hpp"

namespace redoubt::conquest {

std::string armies_in_words(Armies armies) {
  return fmt::format("{} {}", armies, armies == 1 ? "army" : "armies");
}

Command Order::command() const {
  if (!is_move()) return {kDeploy, {piece_at(place)}, {}, {armies}};
  return {kMove, {piece_at(place)}, {target}, {armies}};
}

std::vector<Order> orders_in(Draft draft) {
  std::vector<Order> orders;
  std::map<std::pair<PlaceId, PlaceId>, std::size_t> positions;
  for (std::uint32_t index = 0; const Command& command : draft) {
    const Order order{place_of(command.pieces[0]),
                      command.kind == kMove ? command.places[0] : kNowhere, command.numbers[0],
                      index++};
    const auto [known, is_new] = positions.try_emplace({order.place, order.target}, orders.size());
    (is_new ? orders.emplace_back() : orders[known->second]) = order;
  }
  return orders;
}

OrRefusal<Orders> Orders::of(const Data& data, const Knowledge& known, Draft draft) {
  Orders orders(data, known);
  const auto refused_at = [](Refusal refusal, std::uint32_t index) {
    refusal.index = index;
    return tl::unexpected(std::move(refusal));
  };
  for (const Command& command : draft) {
    if (auto refusal = orders.check(command)) return refused_at(*refusal, orders.commands_);
    ++orders.commands_;
  }
  orders.orders_ = orders_in(draft);
  orders.unplaced_ = known.income;
  orders.staying_.reserve(known.places.size());
  for (const Holding& holding : known.places) orders.staying_.push_back(holding.armies);
  // All deployments happen first, wherever they are in the list.
  for (const bool moves : {false, true}) {
    for (const Order& order : orders.orders_) {
      if (order.is_move() != moves) continue;
      if (auto refusal = orders.count(order)) return refused_at(*refusal, order.index);
    }
  }
  return orders;
}

Verdict Orders::check(const Command& command) const {
  if (command.kind > kMove) return refuse("unknown_command", "There is no such command.");
  constexpr CommandForm kDeployForm{{1, 1}, {}, {1, 1}, "A deployment has a piece and a number."};
  constexpr CommandForm kMoveForm{
      {1, 1}, {1, 1}, {1, 1}, "A move has a piece, a place and a number."};
  if (auto refusal = check_form(command, command.kind == kMove ? kMoveForm : kDeployForm))
    return refusal;
  const PlaceId place = place_of(command.pieces[0]);
  if (!is_own(place)) return refuse("not_your_piece", "You have no such armies.");
  if (command.numbers[0] < 0) return refuse("bad_number", "A number of armies cannot be below 0.");
  if (command.kind == kMove && !data_->graph.linked(place, command.places[0]))
    return refuse("not_adjacent", "That place is not next to {}.", data_->names[place]);
  return std::nullopt;
}

Verdict Orders::count(const Order& order) {
  if (!order.is_move()) {
    if (order.armies > unplaced_) {
      return refuse("too_many_armies", "You have only {} to add this round.",
                    armies_in_words(known_->income));
    }
    unplaced_ -= order.armies;
    staying_[order.place] += order.armies;
    return std::nullopt;
  }
  if (order.armies > spare(order.place)) {
    return refuse("too_many_armies", "{} can spare only {}, since one stays behind.",
                  data_->names[order.place], armies_in_words(spare(order.place)));
  }
  staying_[order.place] -= order.armies;
  return std::nullopt;
}

Verdict Orders::unfinished() const {
  if (unplaced_ == 0) return std::nullopt;
  return Refusal{"armies_to_place", fmt::format("You have {} to add.", armies_in_words(unplaced_)),
                 commands_};
}

bool Orders::is_own(PlaceId place) const {
  return known_->sight.has(place) && known_->places[place].owner == known_->viewer;
}

Armies Orders::ordered(PlaceId place, PlaceId target) const {
  const auto order = std::ranges::find_if(
      orders_, [&](const Order& each) { return each.place == place && each.target == target; });
  return order == orders_.end() ? 0 : order->armies;
}

}  // namespace redoubt::conquest
