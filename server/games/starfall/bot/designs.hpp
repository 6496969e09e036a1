// The ships that a bot designs, and which of its designs it builds for each job.
#pragma once

#include <optional>

#include "server/games/starfall/bot/orders.hpp"

namespace redoubt::starfall::bot {

/// Of those that it has, the one that does best at equal cost against the design that it met last.
WeaponKind best_weapon(const Orders& orders);

/// The best split of a hull between the weapon and armour. It is unarmed if no mount fits.
Design warship_of(const ShipRules& rules, int size, WeaponKind kind);

/// Adds a design for each job that has none, and warships with the weapon as their classes come.
void add_designs(Orders& orders, WeaponKind weapon);

/// The position of the design that carries troops most cheaply.
std::optional<std::size_t> transport_design(const Orders& orders);

/// The position of the best design of that kind that costs no more than `most_points`.
std::optional<std::size_t> design_for(const Orders& orders, Kind kind, WeaponKind weapon,
                                      std::int64_t most_points);

/// What a fleet of only such ships would be.
Kind kind_of_design(const Design& design);

}  // namespace redoubt::starfall::bot
