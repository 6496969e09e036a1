// An invader keeps only what a chain of its own territories joins to one of its zones.
#pragma once

#include "server/games/invasion/play.hpp"

namespace redoubt::invasion {

inline PlaceSet supplied_places(const Data& data, const Field& field, Seat invader) {
  return data.graph.joined(data.sides[invader].zones, held_by(data, field, invader));
}

/// At the end of an invader's own turn, what is cut off dies or reverts.
void enforce_supply(Play& play);

}  // namespace redoubt::invasion
