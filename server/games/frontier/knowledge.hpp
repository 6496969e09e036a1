// What one viewer knows of a match: Views, previews and options are made from this alone.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

struct Knowledge {
  Seat viewer{};
  bool sees_all = false;

  /// The State with all that is hidden left out:
  ///  - An unexplored tile is grass in no region. Regions are numbered afresh, by their first
  ///    explored tile, and only known deposits are listed.
  ///  - Other sides' units are those that it sees, with their public fields and a foreign handle.
  ///    Their passengers are missing, and so are the traps that it has not spotted.
  ///  - Other sides' buildings are as last seen, and their provinces and memories are missing.
  State seen;

  const Memory& memory() const { return seen.memories[is_player(viewer) ? viewer : Seat{}]; }
};

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer);

/// Whether the seat's Knowledge may differ between the two.
bool may_notice(const State& before, const State& after, Seat seat);

}  // namespace redoubt::frontier
