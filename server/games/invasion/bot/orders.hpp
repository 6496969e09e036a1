// A list that a bot is writing, and the ways to make any list complete.
#pragma once

#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion::bot {

struct Orders {
  Sketch sketch;
  Commands commands;

  /// Adds the command if it is legal, and says whether it was.
  bool add(Command command) {
    if (sketch.apply(command)) return false;
    commands.push_back(std::move(command));
    return true;
  }
};

/// The own pieces on the board that have no order yet, lasers aside.
std::vector<PieceId> idle_units(const Sketch& sketch);

/// Places whatever must still be placed, as evenly as it can.
void place_the_rest(Orders& orders);

/// Moves idle units out of places that a player's draft has overfilled.
void relieve_crowding(Orders& orders);

/// Keeps another unit wherever a player's draft keeps only bombers.
void escort_bombers(Orders& orders);

/// Keeps the candidate with the highest score above a floor.
template <class Candidate>
struct Best {
  int score = 0;
  std::optional<Candidate> found;

  void consider(const Candidate& candidate, int its_score) {
    if (its_score <= score) return;
    score = its_score;
    found = candidate;
  }
};

inline constexpr int kAnyScore = -1'000'000'000;

}  // namespace redoubt::invasion::bot
