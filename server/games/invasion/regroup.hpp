// After the battles: who stays in the territories that were cleared, and where the rest go.
#pragma once

#include "server/games/invasion/play.hpp"
#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion {

/// For each territory, the side's attackers that may stay: none where a defender is left, or where
/// only bombers survive.
IdVector<PlaceId, Force> survivors_of(const Data& data, const Field& field,
                                      std::span<const Piece> army);

/// Whether the unit is one of those survivors.
bool may_stay(const IdVector<PlaceId, Force>& survivors, const Piece& unit);

/// The units that a Regroup list has so far told to stay in the place.
Force staying_in(const Sketch& sketch, PlaceId place);

Command stay_command(PieceId unit, PlaceId place);
Verdict try_stay(Sketch& sketch, const Command& command);
Verdict bombers_left_alone(const Sketch& sketch);

struct Withdrawal {
  std::size_t unit = 0;   ///< Its index in its army.
  PlaceId to = kNowhere;  ///< Nowhere if there is no room, and it dies.
};

struct Regrouping {
  PlaceSet taken;
  std::vector<Withdrawal> withdrawals;
};

/// What follows if these units stay. It depends on nothing that the side cannot see.
Regrouping regrouping(const Data& data, const Field& field, std::span<const Piece> army,
                      const Picked& staying);

/// Shows in the sketch what would follow if nobody else stayed.
void project_regroup(Sketch& sketch);

/// The lone survivors, who stay unasked; or nothing if the attacker has a choice to make.
std::optional<Picked> forced_stays(Play& play);

void regroup(Play& play, const Picked& staying);

}  // namespace redoubt::invasion
