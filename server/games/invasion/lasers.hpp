// Aiming and firing the defender's lasers.
#pragma once

#include "server/games/invasion/cards.hpp"

namespace redoubt::invasion {

/// What a laser rolls and needs, with the cards in hand.
Shot laser_shot(const Data& data, const Piles& cards);

/// Lasers and strikes need a territory in sight that holds invaders.
Verdict check_target(const Sketch& sketch, PlaceId place);

/// Where one more laser may fire.
PlaceSet laser_targets(const Sketch& sketch);

Command fire_command(PieceId laser, PlaceId place);
Verdict try_fire(Sketch& sketch, const Command& command);
Fate fire_laser(Play& play, PlaceId place);

}  // namespace redoubt::invasion
