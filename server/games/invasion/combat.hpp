// Battles. The rules that decide a shot are shared with odds.hpp.
#pragma once

#include "server/games/invasion/play.hpp"

namespace redoubt::invasion {

/// The first kind in the order that the force has. It must have a unit.
inline Kind first_of(const Force& force, const KindOrder& order) {
  return *std::ranges::find_if(order, [&](Kind kind) { return force[kind] > 0; });
}

inline Kind victim_of(const Data& data, Class firing, const Force& targets) {
  return first_of(targets, data.victims[index_of(firing)]);
}

/// The die of a unit that fires as part of this force.
inline int die_of(const Data& data, Kind kind, const Force& force) {
  const bool alone = kind == Kind::kPartisan && force[kind] == force.units();
  return alone ? data.lone_partisan_die : data.kinds[kind].die;
}

inline bool has_combined_arms(const Force& force) {
  return std::ranges::all_of(kFiringOrder, [&](Class arm) { return force.of(arm) > 0; });
}

/// What the attackers that are left after the defensive fire need to kill.
inline int attackers_kill_on(const Data& data, PlaceId place, const Force& attackers) {
  const bool sheltered = data.cover.has(place) && !has_combined_arms(attackers);
  return sheltered ? data.kills_in_cover_on : data.kills_on;
}

/// The enemy territories in which the side's units stand.
PlaceSet attacked_by(const Data& data, const Field& field, Seat side);

/// One round in each territory that the side whose turn it is attacks. Nobody retreats into
/// `under_attack`, which has its allies' targets too.
void fight_battles(Play& play, const PlaceSet& under_attack);

}  // namespace redoubt::invasion
