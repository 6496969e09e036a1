// Shots as they are fired: attacks, reaction fire, and what each side learns of them. Pieces may be
// removed, so pointers do not outlive any of these.
#pragma once

#include "server/games/frontier/play.hpp"

namespace redoubt::frontier {

/// The unit on `from` fires at `target`, and any garrison that has it in range answers.
void attack(Play& play, PlaceId from, PlaceId target);

/// For a unit that has fired or robbed without moving.
void draw_garrison_fire(Play& play, PlaceId tile);

/// A unit on watch, or a garrison.
struct Watcher {
  PlaceId place{};
  bool is_garrison = false;
  auto operator<=>(const Watcher&) const = default;
};

/// The enemies that would fire at a unit which has just moved.
std::vector<Watcher> watchers_of(const Data& data, const State& state, const Unit& mover);

/// They fire in turn while it lives, and each is then in its side's sight for the turn.
void react(Play& play, std::span<const Watcher> watchers, PlaceId target);

/// Removes the unit on the tile, with its passengers, and tells those who saw it.
void destroy(Play& play, PlaceId tile);

}  // namespace redoubt::frontier
