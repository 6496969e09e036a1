// Who may fire at what, and with what chance and effect.
#pragma once

#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

int rank_of(const Data& data, const Unit& unit);

// Before the target is taken into account.
int damage_of(const Data& data, const Unit& unit);
int accuracy_of(const Data& data, const State& state, const Unit& unit);

/// What is taken from the accuracy of a shot at the unit: by its ground, and by a garrison of its
/// own side beside it.
int cover_of(const Data& data, const State& state, const Unit& unit);

struct Shot {
  int chance = 0;  ///< In percent.
  int damage = 0;  ///< Of a hit, however much the target has left.
  bool is_crossfire = false;
};

/// A shot at a tile hits the unit there, or with none the garrison. The unit would fire from
/// `from`.
Shot shot_at(const Data& data, const State& state, const Unit& unit, PlaceId from, PlaceId target);

/// Notes on the target which way a shot came from, so that a later one can be crossfire.
void note_direction(const Data& data, State& state, const Unit& unit, PlaceId target);

/// Whether it is armed, supplied and steady enough, and has the points. A shot uses all that it has
/// left.
Verdict check_can_fire(const Data& data, const Unit& unit);

Verdict check_attack(const Data& data, const State& state, const Unit& unit, PlaceId target);

/// Whether its attack takes a centre whose garrison is then gone.
constexpr bool can_capture(Kind kind) { return kind == Kind::kInfantry; }

/// Whether an attack takes a centre on the tile even if it misses.
inline bool is_sure_capture(const State& state, const Unit& attacker, PlaceId tile) {
  const Building* building = building_at(state, tile);
  return can_capture(attacker.kind) && unit_at(state, tile) == nullptr && building != nullptr &&
         building->kind == Kind::kCentre && building->garrison == 0;
}

}  // namespace redoubt::frontier
