// How the players of a match are named on screen.
#pragma once

#include <string>

#include "client/link/seat_link.hpp"

namespace redoubt {

/// "Zoë", "You" or "Medium bot".
std::string who_plays(const SeatLink& link, Seat seat);

}  // namespace redoubt
