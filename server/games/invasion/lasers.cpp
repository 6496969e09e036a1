#include "server/games/invasion/lasers.hpp"

#include "server/games/invasion/combat.hpp"

namespace redoubt::invasion {

Shot laser_shot(const Data& data, const Piles& cards) {
  Shot shot = data.laser;
  for (const CardId id : cards.ids()) {
    const Card& card = data.cards[id];
    if (cards[id] == Pile::kHand && card.effect == Card::Effect::kLasers) {
      shot.kills_on = std::max(1, shot.kills_on - card.amount);
    }
  }
  return shot;
}

Verdict check_target(const Sketch& sketch, PlaceId place) {
  const std::string& name = sketch.data.name(place);
  if (!sketch.data.territories.has(place)) {
    return refuse("closed_zone", "{} is an invasion zone, safe from lasers and cards.", name);
  }
  if (!sketch.known.sight.has(place)) return refuse("out_of_sight", "{} is out of sight.", name);
  if (sketch.known.foes_in_sight(place) == 0) {
    return refuse("no_target", "There is no invader in {}.", name);
  }
  return std::nullopt;
}

PlaceSet laser_targets(const Sketch& sketch) {
  PlaceSet targets(sketch.data.graph.size());
  for (const PlaceId place : sketch.data.territories - sketch.aimed) {
    if (sketch.known.foes_in_sight(place) > 0) targets.add(place);
  }
  return targets;
}

Command fire_command(PieceId laser, PlaceId place) {
  return {index_of(Order::kFire), {laser}, {place}};
}

Verdict try_fire(Sketch& sketch, const Command& command) {
  const Data& data = sketch.data;
  const Piece& laser = sketch.piece(command.pieces[0]);
  const PlaceId place = command.places[0];
  if (laser.kind != Kind::kLaser) {
    return refuse("wrong_kind", "That {} is not a laser; it attacks by moving.",
                  data.name(laser.kind));
  }
  if (!data.graph.has(laser.place)) {
    return refuse("not_available", "That {} has not been built.", data.name(laser.kind));
  }
  if (Verdict refusal = check_target(sketch, place)) return refusal;
  if (sketch.aimed.has(place)) {
    return refuse("same_target", "Another laser is already aimed at {}.", data.name(place));
  }
  sketch.aimed.add(place);
  sketch.ordered.set(index_of(command.pieces[0]) - 1);
  return std::nullopt;
}

Fate fire_laser(Play& play, PlaceId place) {
  const Shot shot = laser_shot(play.data, play.state.cards);
  const Roll roll = play.roll(Purpose::kLaser, place, shot.die);
  if (std::cmp_less(roll.value, shot.kills_on)) {
    play.tell_players(
        with_roll(news(News::kLaserMissed, {place}, kDefender, Kind::kLaser, place), roll));
    return Fate::kMissed;
  }
  const Kind kind = first_of(play.field().foes(kDefender, place), play.data.largest_first);
  Piece& victim = play.find(Team::kInvaders, place, kind);
  play.tell_players(with_roll(
      news(News::kLaserHit, {place}, kDefender, Kind::kLaser, place, victim.side, kind), roll));
  play.concerns(victim);
  play.kill(victim);
  play.observe(Team::kDefence, place);
  return Fate::kHit;
}

}  // namespace redoubt::invasion
