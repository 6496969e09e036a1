// The State as tables. A tile or a seat that is missing is -1. State version 1 has only what comes
// before a semicolon.
//
//   turn       round, seat, lists, weather, is over, seats that are out, the map's seed; is
//              mustering, the prevailing weather
//   places     owner, terrain, region, deposit's resource, whether that is hidden; its level
//   pieces     kind, owner, place, health or garrison, activity, work left, and of a unit its
//              handle, experience, points, home, watch and site; a building's level or a unit's
//              kit, whether a garrison has fired or who has spotted a unit or a trap, and a unit's
//              stress, morale, the side and the seat of the fire at it, task, target, allowance and
//              carrier. A free row has the place -1, and a passenger its carrier's.
//   routes     a unit's row, a tile
//   provinces  centre, owner, timber, ore, three levels, turns trained, the queue as digits (0 from
//              version 2); copper, cap on farms, is a capital, rally point
//   exchanges  from, to, resource, ordered, sent
//   seats      units raised; faction
//   fog        for each seat, for each 32 tiles: explored and in sight, as bits
//   notes      for each seat, for each region: its holder, whether it is prospected; has a camp
//   sightings  seat, place, kind, owner, work left, garrison, round; level
//   trainees   ; centre, kind, kit, the timber, ore and copper paid
//   heard      ; seat, place
//
// The texts are the regions' names, from region 1.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

inline constexpr std::size_t kTilesAWord = 32;

inline std::size_t words_for(const HexGrid& grid) {
  return (grid.size() + kTilesAWord - 1) / kTilesAWord;
}

Save save_of(const State& state);

/// Throws DamagedSave.
State state_of(const Data& data, const Save& save);

}  // namespace redoubt::frontier
