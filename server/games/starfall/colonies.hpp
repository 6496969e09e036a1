// A colony's taxes, works and worth, and how colonies come and go.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

Credits taxes_of(const Data& data, const Colony& colony);

/// The most of these works that the planet has room for.
int works_limit(const Data& data, const Planet& planet, Works works);

/// What the colony's share for these works comes to this turn.
struct Funding {
  Credits spent = 0;
  Credits returned = 0;  ///< What a full field has no use for.
};
Funding funding_of(const Data& data, const Colony& colony, Works works);

/// Spends no more than `credits` on the colony's works, and returns what it spent.
Credits fund_works(const Data& data, Colony& colony, Credits credits);

std::int64_t count_works(std::span<const Colony> colonies, Works works);
std::int64_t population_of(std::span<const Colony> colonies);

/// What the planet fetches when a bankrupt sells it.
Credits estate_value(const Data& data, const Colony& colony);

/// These keep the empire's yards in step. A colony that is added takes the usual shares.
void add_colony(Empire& empire, Colony colony);
Colony remove_colony(Empire& empire, PlanetId planet);

Seat owner_of(const State& state, PlanetId planet);

/// kNobody if the star has no colony, or two empires have as many people there.
Seat most_populous_at(const State& state, PlaceId star);

}  // namespace redoubt::starfall
