// Whether a unit is fit for anything but moving and fighting.
#pragma once

#include "server/games/frontier/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::frontier {

inline Verdict check_can_work(const Data& data, const Unit& unit) {
  if (unit.morale >= Morale::kFallingBack)
    return refuse("shaken", "A unit that is falling back or routed cannot work.");
  if (data.supply && is_civilian(unit.kind) && unit.activity != Activity::kActive)
    return refuse("unsupplied", "A worker or a settler without supply cannot work.");
  return std::nullopt;
}

/// For work that uses the rest of its move points.
inline Verdict check_can_work_now(const Data& data, const Unit& unit) {
  if (Verdict refusal = check_can_work(data, unit)) return refusal;
  return unit.points > 0 ? Verdict() : refuse("no_points", "It has no move points left.");
}

}  // namespace redoubt::frontier
