// The State as tables. A tile or a seat that is missing is -1.
//
//   turn       round, seat, lists, weather, is over, seats that are out, the map's seed
//   places     owner, terrain, region, deposit's resource, whether that is hidden
//   pieces     kind, owner, place, health or garrison, activity, work left, and of a unit its
//              handle, experience, points, home, watch and site. A free row has the place -1.
//   routes     a unit's row, a tile
//   provinces  centre, owner, timber, ore, three levels, turns trained, the queue as digits
//   exchanges  from, to, resource, ordered, sent
//   seats      units raised
//   fog        for each seat, for each 32 tiles: explored and in sight, as bits
//   notes      for each seat, for each region: its holder, whether it is prospected
//   sightings  seat, place, kind, owner, work left, garrison, round
//
// The texts are the regions' names, from region 1.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

inline constexpr std::size_t kTilesAWord = 32;
inline constexpr std::int64_t kQueueBase = 10;

inline std::size_t words_for(const HexGrid& grid) {
  return (grid.size() + kTilesAWord - 1) / kTilesAWord;
}

Save save_of(const State& state);

/// Throws DamagedSave.
State state_of(const Data& data, const Save& save);

}  // namespace redoubt::frontier
