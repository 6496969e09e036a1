#include "server/games/frontier/sketch.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/orders.hpp"

namespace redoubt::frontier {

Sketch::Sketch(const Data& data, Knowledge known) : data_(&data), known_(std::move(known)) {
  work_out_costs();
}

void Sketch::work_out_costs() {
  costs_ = known_costs(*data_, state(), {.kind = Kind::kInfantry, .owner = seat()});
  const Unit* flyer = first_where(
      state().units, [&](const Unit& unit) { return unit.owner == seat() && flies(unit.kind); });
  if (flyer != nullptr) air_costs_ = known_costs(*data_, state(), *flyer);
}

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
  const auto route = checked_route(command);
  return route ? Verdict() : route.error();
}

Verdict Sketch::apply(const Command& command) {
  auto route = checked_route(command);
  if (!route) return std::move(route.error());
  apply_order(*data_, known_.seen, command);
  if (!route->empty()) {
    Unit& unit = *unit_of(known_.seen, seat(), command.pieces[0]);
    unit.set_route(std::move(*route));
    if (command.kind == kMove) walk(unit);
  }
  if (command.kind == kAttack) {
    note_direction(*data_, known_.seen, *unit_of(state(), seat(), command.pieces[0]),
                   command.places[0]);
  }
  if (command.kind == kClearTrap) work_out_costs();
  commands_.push_back(command);
  return std::nullopt;
}

bool Sketch::is_closed() const {
  return is_paused() || std::ssize(commands_) >= data_->commands_a_list;
}

OrRefusal<std::vector<PlaceId>> Sketch::checked_route(const Command& command) const {
  if (is_paused()) return tl::unexpected(refuse("after_pause", "Nothing can follow a pause."));
  if (is_closed() && command.kind != kPause) {
    return tl::unexpected(
        refuse("list_full", "A list has {} commands at most.", data_->commands_a_list));
  }
  if (Verdict refusal = check_order(*data_, state(), command))
    return tl::unexpected(std::move(*refusal));
  if (!needs_route(state(), command)) return {};
  return route_of_order(*data_, state(), costs(*unit_of(state(), seat(), command.pieces[0])),
                        command);
}

void Sketch::walk(Unit& unit) {
  const auto is_unseen = [&](PlaceId tile) { return !known_.memory().sight.has(tile); };
  has_moved_blind_ = has_moved_blind_ || std::ranges::any_of(unit.route, is_unseen);
  while (!unit.route.empty()) {
    const Hop hop = next_hop(*data_, state(), unit);
    if (hop.tiles == 0 || hop.cost > unit.points) {
      // When the move is played it may find a way round its friends.
      has_moved_blind_ = has_moved_blind_ || hop.tiles != 1;
      return;
    }
    if (is_enemy_held(state(), seat(), unit.route[hop.tiles - 1])) {
      unit.route.clear();
      return;
    }
    take_hop(unit, hop);
  }
}

}  // namespace redoubt::frontier
