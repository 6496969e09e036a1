// The ships that a bot designs, and which of its designs it builds for each job.
#pragma once

#include <optional>

#include "server/games/starfall/bot/orders.hpp"

namespace redoubt::starfall::bot {

/// Adds a design for each kind of fleet that has none, and larger warships as weapons improve.
void add_designs(Orders& orders);

/// The position of the best design of that kind that costs no more than `most_points`.
std::optional<std::size_t> design_for(const Orders& orders, Kind kind, std::int64_t most_points);

/// What a fleet of only such ships would be.
Kind kind_of_design(const Design& design);

}  // namespace redoubt::starfall::bot
