#include "server/games/frontier/traps.hpp"

#include "server/games/frontier/fire.hpp"
#include "server/games/frontier/morale.hpp"
#include "server/games/frontier/spotting.hpp"
#include "server/games/frontier/work.hpp"

namespace redoubt::frontier {

const Trap* known_trap(const State& state, Seat seat, PlaceId tile) {
  const Trap* trap = entry_at(state.traps, tile);
  return trap != nullptr && (trap->known_by & bit_of(seat)) != 0 ? trap : nullptr;
}

int traps_left(const Data& data, const State& state, Seat seat) {
  int left = data.battle && seat == kDefender ? data.battle->traps : 0;
  for_each_unit(state, seat, [&](const Unit& unit) {
    if (unit.kit == Kit::kSapper && !state.is_mustering) left += data.kits[unit.kit].effect;
  });
  return std::max(0, left - static_cast<int>(std::ranges::count(state.traps, seat, &Trap::owner)));
}

Verdict check_trap_site(const Data& data, const State& state, Seat seat, PlaceId tile) {
  if (traps_left(data, state, seat) == 0)
    return refuse("no_traps", "You have laid all your traps. Clear one to lay another.");
  if (!state.memories[seat].sight.has(tile) || !is_passable(state.land->terrain[tile]))
    return refuse("no_ground", "A trap needs open ground that you can see.");
  const Building* building = building_at(state, tile);
  if (entry_at(state.traps, tile) != nullptr || sees_enemy_at(state, seat, tile) ||
      (building != nullptr && (has_garrison(building->kind) || building->kind == Kind::kFlag)))
    return refuse("no_room", "There is no room for a trap there.");
  return std::nullopt;
}

Verdict check_trap_order(const Data& data, const State& state, const Unit& unit,
                         const Command& command) {
  const PlaceId tile = command.places[0];
  if (unit.kit != Kit::kSapper) return refuse("needs_sapper", "Only a sapper can do that.");
  if (unit.activity != Activity::kActive)
    return refuse("unsupplied", "A sapper that is not active cannot work.");
  if (Verdict refusal = check_can_work_now(data, unit)) return refusal;
  if (!data.grid.has(tile) || data.grid.distance(unit.place, tile) > 1)
    return refuse("out_of_range", "A sapper works on its own tile or the next.");
  if (command.kind == kLayTrap) return check_trap_site(data, state, unit.owner, tile);
  return known_trap(state, unit.owner, tile) != nullptr
             ? Verdict()
             : refuse("no_trap", "You know of no trap there.");
}

void remove_trap(State& state, PlaceId tile) {
  std::erase_if(state.traps, [&](const Trap& each) { return each.place == tile; });
}

bool is_on_a_trap(const State& state, const Unit& unit) {
  const Trap* trap = entry_at(state.traps, unit.place);
  return trap != nullptr && trap->owner != unit.owner && !flies(unit.kind);
}

void spring_trap(Play& play, PlaceId tile) {
  const Data& data = play.data;
  Unit& unit = *unit_at(play.state, tile);
  const int damage = std::min(unit.health, data.traps.damage);
  unit.health -= damage;
  unit.points = 0;
  unit.spotted_by = kAllSeats;
  add_stress(data, unit, stress_of(data, true, false));
  const Audience witnesses = onlookers(play.state, unit);
  play.tell(witnesses, News::kTrapSprung, {tile}, cell_of(unit.owner), unit.kind, tile, damage)
      .piece = unit.row;
  tell_of_trap_going(play, tile, witnesses);
  remove_trap(play.state, tile);
  if (unit.health == 0) destroy(play, tile);
}

void tell_of_trap_going(Play& play, PlaceId tile, Audience witnesses) {
  const Audience others(
      static_cast<std::uint16_t>(entry_at(play.state.traps, tile)->known_by & ~witnesses.bits()));
  if (others != Audience()) play.tell(others, News::kTrapGone, {tile}, tile).echo = true;
}

}  // namespace redoubt::frontier
