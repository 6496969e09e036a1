// Founding centres, upgrading them, and placing and working on sites.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

Verdict check_found(const Data& data, const State& state, const Unit& unit);
void found_centre(const Data& data, State& state, Seat seat, PlaceId tile);

/// The deposit on the tile, if the seat knows of it.
const Deposit* known_deposit(const State& state, Seat seat, PlaceId tile);

/// Whether the unit may place a farm or an extractor there, however far away it is.
Verdict check_site(const Data& data, const State& state, const Unit& unit, PlaceId tile, Kind kind);

/// A unit works on a site from that tile or the next.
bool is_at_site(const State& state, const Unit& unit);

/// The work that the units at the site can do in a turn, given the resources.
int labour_at(const Data& data, const State& state, const Building& site);

/// Does a turn's work on each of the seat's sites. Returns the tiles of those that it finished.
std::vector<PlaceId> work_on_sites(const Data& data, State& state, Seat seat);

/// Removes a building, and frees whoever worked on it.
void remove_building(State& state, PlaceId tile);

Goods upgrade_cost(const Data& data, const Province& province, Upgrade upgrade);
Verdict check_upgrade(const Data& data, const State& state, const Province& province,
                      Upgrade upgrade);
void buy_upgrade(const Data& data, State& state, Province& province, Upgrade upgrade);

/// For an extractor's next level.
Goods improvement_cost(const Data& data, const Building& extractor);
Verdict check_improvement(const Data& data, const State& state, const Building& extractor);

Verdict check_stock(const State& state, const Province& province, Goods cost);

}  // namespace redoubt::frontier
