// Food, growth, hunger and migration.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct Play;

/// What these colonies grow. An empire's colonies at one star share it, a unit to each head.
std::int64_t food_of(const Data& data, std::span<const Colony> colonies);

/// By how much the colony grows in a turn, given food and room.
int births_of(const Data& data, const Colony& colony);

/// A full planet sends half its births to the colonies that have room and food.
void grow_population(Play& play, Seat seat);

}  // namespace redoubt::starfall
