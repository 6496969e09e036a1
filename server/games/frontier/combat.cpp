#include "server/games/frontier/combat.hpp"

#include "server/games/frontier/spotting.hpp"

namespace redoubt::frontier {
namespace {

bool is_protected(const State& state, const Unit& unit) {
  const auto guards = [&](PlaceId tile) {
    const Building* centre = building_at(state, tile);
    return centre != nullptr && has_garrison(centre->kind) && centre->owner == unit.owner &&
           centre->garrison > 0;
  };
  return guards(unit.place) || std::ranges::any_of(state.land->grid.neighbours(unit.place), guards);
}

}  // namespace

int rank_of(const Data& data, const Unit& unit) {
  return std::min(data.most_rank, unit.experience / data.experience_a_rank);
}

int damage_of(const Data& data, const Unit& unit) {
  const int own = data.kinds[unit.kind].damage;
  if (own == 0) return 0;
  return std::max(1, own + data.kits[unit.kit].damage + rank_of(data, unit) * data.rank_damage);
}

int accuracy_of(const Data& data, const State& state, const Unit& unit) {
  const bool is_pinned = data.morale && unit.morale == Morale::kPinned;
  return data.kinds[unit.kind].accuracy + rank_of(data, unit) * data.rank_accuracy +
         faction_of(data, state, unit.owner).accuracy -
         (is_pinned ? data.morale->pinned_accuracy : 0);
}

int cover_of(const Data& data, const State& state, const Unit& unit) {
  if (flies(unit.kind)) return 0;
  return data.terrains[state.land->terrain[unit.place]].cover +
         (data.protection > 0 && is_protected(state, unit) ? data.protection : 0);
}

Shot shot_at(const Data& data, const State& state, const Unit& unit, PlaceId from, PlaceId target) {
  const Unit* victim = unit_at(state, target);
  const bool has_grenades = unit.kit == Kit::kGrenades;
  const int cover = victim != nullptr ? cover_of(data, state, *victim)
                                      : data.terrains[state.land->terrain[target]].cover;
  Shot shot{std::clamp(accuracy_of(data, state, unit) - (has_grenades ? 0 : cover), 1, 100),
            damage_of(data, unit)};
  if (victim == nullptr) {
    if (has_grenades) shot.damage += data.kits[unit.kit].effect;
    return shot;
  }
  if (victim->kit == Kit::kArmour && !data.kinds[unit.kind].pierces)
    shot.damage = std::max(1, shot.damage - data.kits[victim->kit].effect);
  const int turn = (side_toward(data.grid, target, from) - victim->fired_from + 6) % 6;
  shot.is_crossfire =
      victim->fired_from >= 0 && victim->fired_by == unit.owner && turn >= 2 && turn <= 4;
  return shot;
}

void note_direction(const Data& data, State& state, const Unit& unit, PlaceId target) {
  Unit* victim = unit_at(state, target);
  if (!data.morale || victim == nullptr || !is_player(victim->owner)) return;
  if (victim->fired_from >= 0 && victim->fired_by == unit.owner) return;
  victim->fired_from = side_toward(data.grid, target, unit.place);
  victim->fired_by = unit.owner;
}

Verdict check_can_fire(const Data& data, const Unit& unit) {
  const KindSpec& spec = data.kinds[unit.kind];
  if (spec.damage == 0) return refuse("unarmed", "This unit has no weapon.");
  if (unit.activity == Activity::kUnskilled)
    return refuse("unsupplied", "A unit that lacks skilled manpower cannot fire.");
  if (unit.activity != Activity::kActive)
    return refuse("unsupplied", "A unit without supply cannot fire.");
  if (unit.morale >= Morale::kFallingBack)
    return refuse("shaken", "A unit that is falling back or routed cannot fire.");
  if (unit.points < spec.shot_points) {
    return refuse("no_points", "It has {} move points left, and needs {} to fire.", unit.points,
                  spec.shot_points);
  }
  return std::nullopt;
}

Verdict check_attack(const Data& data, const State& state, const Unit& unit, PlaceId target) {
  if (Verdict refusal = check_can_fire(data, unit)) return refusal;
  if (!data.grid.has(target) || !sees_enemy_at(state, unit.owner, target))
    return refuse("no_target", "You see no enemy there.");
  if (const int range = data.kinds[unit.kind].range; data.grid.distance(unit.place, target) > range)
    return refuse("out_of_range", "The target is beyond its range of {}.", range);
  return std::nullopt;
}

}  // namespace redoubt::frontier
