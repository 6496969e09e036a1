// Fuel range, the length of a journey, and the stage in which fleets fly.
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/place_set.hpp"

namespace redoubt::starfall {

struct Play;

int fuel_range(const Data& data, const Empire& empire);
int fleet_speed(const Data& data, const Empire& empire);

/// Whether a fleet may be sent there: it is within fuel range of a colony of the empire or its
/// ally.
bool is_in_range(const Data& data, const Empire& empire, PlaceId star);
PlaceSet stars_in_range(const Data& data, const Empire& empire);

/// The first of the candidates that is nearest in a straight line, or kNowhere if there is none.
PlaceId nearest_star(const Data& data, PlaceId from, const PlaceSet& candidates);

/// In light years, those in nebulae counting for more.
int journey_length(const Data& data, PlaceId from, PlaceId to);
int turns_between(const Data& data, const Empire& empire, PlaceId from, PlaceId to);

/// Until the fleet is at its goal, and the thousandths of the way behind it. 0 if it has no goal.
int turns_left(const Data& data, const Empire& owner, const Fleet& fleet);
int thousandths_flown(const Data& data, const Fleet& fleet);

void move_fleets(Play& play);

}  // namespace redoubt::starfall
