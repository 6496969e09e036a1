#include "server/games/frontier/fire.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/morale.hpp"
#include "server/games/frontier/pirates.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/spotting.hpp"
#include "server/games/frontier/victory.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

constexpr int kExperienceForHit = 1;
constexpr int kExperienceForKill = 2;

/// A garrison, as the unit that it fires as.
Unit as_unit(const Building& building) {
  return {.kind = building.kind,
          .owner = building.owner,
          .place = building.place,
          .health = building.garrison,
          .row = building.row};
}

/// Those who see only one end of a shot are told only of that end.
void tell_of_shot(Play& play, const Unit& unit, const Unit& victim, const Roll& roll, bool is_hit,
                  int damage) {
  const std::uint16_t see_unit = onlookers(play.state, unit).bits();
  const std::uint16_t see_victim = onlookers(play.state, victim).bits();
  News news = as_done_by(unit.owner, is_hit ? News::kHit : News::kMissed);
  if (victim.owner == kNobody) news = is_hit ? News::kHitPirate : News::kMissedPirate;
  Announcement& shot = play.tell(Audience(see_unit & see_victim), news, {unit.place, victim.place},
                                 cell_of(unit.owner), unit.kind, cell_of(victim.owner), victim.kind,
                                 victim.place, damage);
  shot.event.rolls = {roll};
  shot.piece = victim.row;
  shot.by_piece = unit.row;
  if (const Audience audience(see_victim & ~see_unit); audience != Audience()) {
    Announcement& told =
        play.tell(audience, is_hit ? News::kHitByUnseen : News::kMissedByUnseen, {victim.place},
                  cell_of(victim.owner), victim.kind, victim.place, damage);
    told.event.rolls = {roll};
    told.echo = true;
  }
  if (const Audience audience(see_unit & ~see_victim); audience != Audience())
    play.tell_of(audience, News::kFiredAtUnseen, {unit.place}, unit.owner, unit.kind).echo = true;
  hear_shot(play, unit.place, Audience(see_unit));
}

void gain_experience(Play& play, Unit& unit, int gain) {
  if (!is_unit(unit.kind) || !is_player(unit.owner)) return;
  const Data& data = play.data;
  const int rank = rank_of(data, unit);
  unit.experience = std::min(unit.experience + gain, data.most_rank * data.experience_a_rank);
  if (rank_of(data, unit) == rank) return;
  play.tell(only(unit.owner), News::kPromoted, {unit.place}, unit.kind, unit.place,
            rank_of(data, unit))
      .piece = unit.row;
}

void fire(Play& play, Unit& unit, PlaceId target) {
  const Data& data = play.data;
  State& state = play.state;
  Unit* hit_unit = unit_at(state, target);
  if (hit_unit != nullptr) hit_unit->spotted_by |= bit_of(unit.owner);
  const Unit victim = hit_unit != nullptr ? *hit_unit : as_unit(*building_at(state, target));
  int& strength = hit_unit != nullptr ? hit_unit->health : building_at(state, target)->garrison;

  const Shot shot = shot_at(data, state, unit, unit.place, target);
  const Roll roll = play.roll(is_player(unit.owner) ? kForShot : kForRaid, target, 100);
  const bool is_hit = static_cast<int>(roll.value) <= shot.chance;
  const int damage = is_hit ? std::min(strength, shot.damage) : 0;
  unit.points = 0;
  unit.spotted_by = kAllSeats;
  strength -= damage;
  note_direction(data, state, unit, target);
  if (hit_unit != nullptr) add_stress(data, *hit_unit, stress_of(data, is_hit, shot.is_crossfire));
  tell_of_shot(play, unit, victim, roll, is_hit, damage);

  const bool falls = strength == 0 && (victim.kind != Kind::kCentre || can_capture(unit.kind));
  if (falls || damage > 0)
    gain_experience(play, unit, falls ? kExperienceForKill : kExperienceForHit);
  if (!falls) return;
  if (hit_unit != nullptr) {
    destroy(play, target);
  } else if (victim.kind == Kind::kCamp) {
    clear_camp(play, target, unit.home);
  } else {
    capture(play, target);
  }
}

}  // namespace

void attack(Play& play, PlaceId from, PlaceId target) {
  fire(play, *unit_at(play.state, from), target);
  if (!play.state.is_over) draw_garrison_fire(play, from);
}

void draw_garrison_fire(Play& play, PlaceId tile) {
  std::vector<Watcher> garrisons = watchers_of(play.data, play.state, *unit_at(play.state, tile));
  std::erase_if(garrisons, [](const Watcher& each) { return !each.is_garrison; });
  react(play, garrisons, tile);
}

std::vector<Watcher> watchers_of(const Data& data, const State& state, const Unit& mover) {
  const int sight = data.weathers[state.weather].range;
  const auto has_in_range = [&](const auto& piece) {
    const int distance = data.grid.distance(piece.place, mover.place);
    return piece.owner != mover.owner && distance <= data.kinds[piece.kind].range &&
           (distance == 1 || mover.kit != Kit::kCamouflage || is_player(piece.owner)) &&
           sees_unit(state, piece.owner, mover) &&
           (flies(mover.kind)
                ? distance <= sight
                : hex_sees(data.grid, state.land->terrain, piece.place, mover.place, sight));
  };
  std::vector<Watcher> watchers;
  for (const Unit& unit : state.units) {
    if (unit.is_watching && has_in_range(unit) && !check_can_fire(data, unit))
      watchers.push_back({unit.place});
  }
  for (const Building& each : state.buildings) {
    if (each.garrison > 0 && !each.has_fired && has_in_range(each))
      watchers.push_back({each.place, true});
  }
  std::ranges::sort(watchers);
  return watchers;
}

void react(Play& play, std::span<const Watcher> watchers, PlaceId target) {
  State& state = play.state;
  for (const auto [tile, is_garrison] : watchers) {
    if (unit_at(state, target) == nullptr) return;
    const Seat side = unit_at(state, target)->owner;
    reveal(state, side, tile);
    Unit garrison;
    if (is_garrison) {
      building_at(state, tile)->has_fired = true;
      garrison = as_unit(*building_at(state, tile));
    }
    Unit& unit = is_garrison ? garrison : *unit_at(state, tile);
    play.tell_of(only(unit.owner) | only(side), News::kReacted, {tile}, unit.owner, unit.kind)
        .piece = unit.row;
    fire(play, unit, target);
  }
}

void destroy(Play& play, PlaceId tile) {
  State& state = play.state;
  const Unit dead = *unit_at(state, tile);
  play.tell_of(onlookers(state, dead), News::kDestroyed, {tile}, dead.owner, dead.kind).piece =
      dead.row;
  std::erase_if(state.units, [&](const Unit& unit) { return unit.place == tile; });
  std::erase_if(state.passengers, [&](const Unit& each) {
    if (each.owner != dead.owner || each.carrier != dead.id) return false;
    play.tell(only(dead.owner), News::kLostAboard, {tile}, dead.owner, each.kind, tile).piece =
        each.row;
    return true;
  });
  if (!is_player(dead.owner)) return;
  stress_friends(play.data, state, dead);
  if (dead.owner == state.seat) return;
  remember(state, dead.owner);
  look_afresh(play.data, state, dead.owner);
}

}  // namespace redoubt::frontier
