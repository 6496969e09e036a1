#include "server/games/frontier/combat.hpp"

#include "server/games/frontier/movement.hpp"

namespace redoubt::frontier {

int rank_of(const Data& data, const Unit& unit) {
  return std::min(data.most_rank, unit.experience / data.experience_a_rank);
}

int damage_of(const Data& data, const Unit& unit) {
  return data.kinds[unit.kind].damage + rank_of(data, unit) * data.rank_damage;
}

int hit_chance(const Data& data, const State& state, const Unit& unit, PlaceId target) {
  return std::clamp(data.kinds[unit.kind].accuracy + rank_of(data, unit) * data.rank_accuracy -
                        data.terrains[state.land->terrain[target]].cover,
                    1, 100);
}

Verdict check_can_fire(const Data& data, const Unit& unit) {
  const KindSpec& spec = data.kinds[unit.kind];
  if (spec.damage == 0) return refuse("unarmed", "This unit has no weapon.");
  if (unit.activity != Activity::kActive)
    return refuse("unsupplied", "A unit without supply cannot fire.");
  if (unit.points < spec.shot_points) {
    return refuse("no_points", "It has {} move points left, and needs {} to fire.", unit.points,
                  spec.shot_points);
  }
  return std::nullopt;
}

Verdict check_attack(const Data& data, const State& state, const Unit& unit, PlaceId target) {
  if (Verdict refusal = check_can_fire(data, unit)) return refusal;
  if (!state.memories[unit.owner].sight.has(target) || !is_enemy_held(state, unit.owner, target))
    return refuse("no_target", "You see no enemy there.");
  if (const int range = data.kinds[unit.kind].range; data.grid.distance(unit.place, target) > range)
    return refuse("out_of_range", "{} is beyond its range of {}.", data.grid.name_of(target),
                  range);
  return std::nullopt;
}

}  // namespace redoubt::frontier
