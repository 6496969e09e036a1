#include "server/games/invasion/supply.hpp"

namespace redoubt::invasion {

void enforce_supply(Play& play) {
  const Seat side = play.state.turn;
  const Field& field = play.field();
  const PlaceSet cut_off =
      held_by(play.data, field, side) - supplied_places(play.data, field, side);
  for (const PlaceId place : cut_off) {
    play.tell_everyone(news(News::kCutOff, {place}, kDefender, place, side));
    for (Piece& unit : play.army(side)) {
      if (unit.place != place) continue;
      play.tell_onlookers(side, news(News::kStarved, {place}, side, unit.kind, place));
      play.concerns(unit);
      play.kill(unit);
    }
    play.set_owner(place, kDefender);
  }
}

}  // namespace redoubt::invasion
