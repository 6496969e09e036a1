// Who may fire at what, and with what chance and effect.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

int rank_of(const Data& data, const Unit& unit);
int damage_of(const Data& data, const Unit& unit);

/// In percent.
int hit_chance(const Data& data, const State& state, const Unit& unit, PlaceId target);

/// Whether it is armed and supplied, and has the points. A shot uses all that it has left.
Verdict check_can_fire(const Data& data, const Unit& unit);

/// A shot at a tile hits the unit there, or with none the centre's garrison.
Verdict check_attack(const Data& data, const State& state, const Unit& unit, PlaceId target);

/// Whether its attack takes a centre whose garrison is then gone.
constexpr bool can_capture(Kind kind) { return kind == Kind::kInfantry; }

}  // namespace redoubt::frontier
