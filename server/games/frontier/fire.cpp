#include "server/games/frontier/fire.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/victory.hpp"
#include "server/rules/hex_sight.hpp"

namespace redoubt::frontier {
namespace {

constexpr int kExperienceForHit = 1;
constexpr int kExperienceForKill = 2;

struct Victim {
  Seat owner{};
  Kind kind{};
  PlaceId place{};
  int* strength = nullptr;
  std::uint32_t row = 0;
};

Victim victim_at(State& state, PlaceId tile) {
  if (Unit* unit = unit_at(state, tile))
    return {unit->owner, unit->kind, tile, &unit->health, unit->row};
  Building& centre = *building_at(state, tile);
  return {centre.owner, centre.kind, tile, &centre.garrison, centre.row};
}

/// Those who see only one end of a shot are told only of that end.
void tell_of_shot(Play& play, const Unit& unit, const Victim& victim, const Roll& roll, bool is_hit,
                  int damage) {
  const std::uint16_t see_unit = onlookers(play.state, unit.place).bits();
  const std::uint16_t see_victim = onlookers(play.state, victim.place).bits();
  Announcement& shot =
      play.tell(Audience(see_unit & see_victim), is_hit ? News::kHit : News::kMissed,
                {unit.place, victim.place}, unit.owner, unit.kind, victim.owner, victim.kind,
                victim.place, damage);
  shot.event.rolls = {roll};
  shot.piece = victim.row;
  shot.by_piece = unit.row;
  if (const Audience audience(see_victim & ~see_unit); audience != Audience()) {
    Announcement& told = play.tell(audience, is_hit ? News::kHitByUnseen : News::kMissedByUnseen,
                                   {victim.place}, victim.owner, victim.kind, victim.place, damage);
    told.event.rolls = {roll};
    told.echo = true;
  }
  if (const Audience audience(see_unit & ~see_victim); audience != Audience()) {
    play.tell(audience, News::kFiredAtUnseen, {unit.place}, unit.owner, unit.kind, unit.place)
        .echo = true;
  }
}

void gain_experience(Play& play, Unit& unit, int gain) {
  const Data& data = play.data;
  const int rank = rank_of(data, unit);
  unit.experience = std::min(unit.experience + gain, data.most_rank * data.experience_a_rank);
  if (rank_of(data, unit) == rank) return;
  play.tell(Audience::only(unit.owner), News::kPromoted, {unit.place}, unit.kind, unit.place,
            rank_of(data, unit))
      .piece = unit.row;
}

void destroy(Play& play, const Victim& victim) {
  State& state = play.state;
  play.tell(onlookers(state, victim.place), News::kDestroyed, {victim.place}, victim.owner,
            victim.kind, victim.place)
      .piece = victim.row;
  std::erase_if(state.units, [&](const Unit& unit) { return unit.place == victim.place; });
  share_supply(play.data, state, victim.owner);
  if (victim.owner == state.seat) return;
  remember(state, victim.owner);
  look_afresh(play.data, state, victim.owner);
}

}  // namespace

void fire(Play& play, PlaceId from, PlaceId target) {
  Unit& unit = *unit_at(play.state, from);
  const Victim victim = victim_at(play.state, target);
  const Roll roll = play.roll(kForShot, target, 100);
  const bool is_hit =
      static_cast<int>(roll.value) <= hit_chance(play.data, play.state, unit, target);
  const int damage = is_hit ? std::min(*victim.strength, damage_of(play.data, unit)) : 0;
  unit.points = 0;
  *victim.strength -= damage;
  tell_of_shot(play, unit, victim, roll, is_hit, damage);
  const bool falls = *victim.strength == 0 && (is_unit(victim.kind) || can_capture(unit.kind));
  if (falls || damage > 0)
    gain_experience(play, unit, falls ? kExperienceForKill : kExperienceForHit);
  if (!falls) return;
  if (is_unit(victim.kind)) {
    destroy(play, victim);
  } else {
    capture(play, target);
  }
}

std::vector<PlaceId> watchers_of(const Data& data, const State& state, const Unit& mover) {
  std::vector<PlaceId> tiles;
  for (const Unit& unit : state.units) {
    if (unit.is_watching && unit.owner != mover.owner &&
        data.grid.distance(unit.place, mover.place) <= data.kinds[unit.kind].range &&
        !check_can_fire(data, unit) &&
        hex_sees(data.grid, state.land->terrain, unit.place, mover.place,
                 data.weathers[state.weather].range))
      tiles.push_back(unit.place);
  }
  std::ranges::sort(tiles);
  return tiles;
}

void react(Play& play, std::span<const PlaceId> watchers, PlaceId target) {
  for (const PlaceId tile : watchers) {
    if (unit_at(play.state, target) == nullptr) return;
    reveal(play.state, play.state.seat, tile);
    const Unit& unit = *unit_at(play.state, tile);
    play.tell(Audience::only(unit.owner) | Audience::only(play.state.seat), News::kReacted, {tile},
              unit.owner, unit.kind, tile)
        .piece = unit.row;
    fire(play, tile, target);
  }
}

}  // namespace redoubt::frontier
