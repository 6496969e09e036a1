// Reads the partisan cards and fits them to a board.
#pragma once

#include "server/games/invasion/data.hpp"

namespace redoubt::invasion {

/// Leaves out the cards whose area the board lacks. The rest of `data` must have been read.
IdVector<CardId, Card> read_deck(const GameSource& source, const Data& data);

}  // namespace redoubt::invasion
