// Shots as they are fired: attacks, reaction fire, and what each side learns of them.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// The unit on `from` fires at `target`. Pieces may be removed, so pointers do not outlive it.
void fire(Play& play, PlaceId from, PlaceId target);

/// The tiles of the enemies on watch that would fire at a unit which has just moved.
std::vector<PlaceId> watchers_of(const Data& data, const State& state, const Unit& mover);

/// They fire in turn while it lives, and each is then in its side's sight for the turn.
void react(Play& play, std::span<const PlaceId> watchers, PlaceId target);

}  // namespace redoubt::frontier
