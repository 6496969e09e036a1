// The lobby that follows a finished match.
#pragma once

#include "server/match/records.hpp"

namespace redoubt {

/// For each seat of the rematch, the seat of `match` whose person or bot is to play it.
/// A swap moves each team's people to the next team's seats. If they do not all fit there, every
/// player moves one seat back instead.
std::vector<Seat> earlier_seats(const Ruleset& ruleset, const Header& match, bool swaps);

/// Only the seats of bots that never stood in for a person are filled.
Header rematch_header(const Ruleset& ruleset, const Header& match, const Digest& creator,
                      bool swaps);

}  // namespace redoubt
