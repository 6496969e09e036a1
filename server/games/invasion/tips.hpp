// The advice that a board gives a side at its decisions, by which a board can teach the game.
#pragma once

#include "server/games/invasion/data.hpp"

namespace redoubt::invasion {

/// Needs the sides and the places of `data`. Throws InputError.
std::vector<Tip> read_tips(const GameSource& source, const Data& data);

/// The tip for this very round, else the one for any round, else null.
const Tip* tip_for(const Data& data, Seat side, Phase decision, std::uint32_t round);

}  // namespace redoubt::invasion
