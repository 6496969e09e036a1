#include "server/games/invasion/combat.hpp"

namespace redoubt::invasion {
namespace {

class Battle {
 public:
  Battle(Play& play, PlaceId place, const PlaceSet& under_attack)
      : play_(play),
        data_(play.data),
        place_(place),
        under_attack_(under_attack),
        attackers_{play.field().friends(play.state.turn, place), play.state.turn},
        defenders_{play.field().foes(play.state.turn, place), play.field().owners[place]} {}

  void fight() {
    observe();
    if (defenders_.force.units() == 0) return;
    play_.tell_players(news(News::kBattle, {place_}, attackers_.side, place_,
                            attackers_.force.units(), defenders_.force.units()));
    volley(Purpose::kDefence, defenders_, attackers_, data_.kills_on);
    volley(Purpose::kAttack, attackers_, defenders_,
           attackers_kill_on(data_, place_, attackers_.force));
    observe();
  }

 private:
  void observe() {
    for (const Team team : kTeams) play_.observe(team, place_);
  }

  void volley(Purpose purpose, const Stack& firing, Stack& targets, int kills_on) {
    for (const Class arm : kFiringOrder) {
      for (const Kind kind : data_.largest_first) {
        if (class_of(kind) != arm) continue;
        for (int shot = 0; shot < firing.force[kind] && targets.force.units() > 0; ++shot) {
          const Roll roll = play_.roll(purpose, place_, die_of(data_, kind, firing.force));
          settle_shot(roll, kills_on, firing.side, kind, targets);
        }
      }
    }
  }

  void settle_shot(const Roll& roll, int kills_on, Seat side, Kind kind, Stack& targets) {
    const bool kills = std::cmp_greater_equal(roll.value, kills_on);
    if (!kills && std::cmp_greater(roll.value, data_.drives_off_on)) {
      play_.tell_players(with_roll(news(News::kMissed, {place_}, side, kind), roll));
      return;
    }
    Piece& victim =
        play_.find(team_of(targets.side), place_, victim_of(data_, class_of(kind), targets.force));
    --targets.force[victim.kind];
    play_.tell_players(with_roll(news(kills ? News::kKilled : News::kDroveOff, {place_}, side, kind,
                                      victim.side, victim.kind),
                                 roll));
    play_.concerns(victim);
    if (kills) {
      play_.kill(victim);
    } else if (victim.side == attackers_.side) {
      victim.driven_off = true;
    } else {
      retreat(victim);
    }
  }

  /// The adjacent place of its own, not under attack, with the most room.
  PlaceId refuge() const {
    PlaceId best = kNowhere;
    int fewest = data_.stack_limit;
    for (const PlaceId next : data_.graph.links(place_)) {
      if (play_.field().owners[next] != defenders_.side || under_attack_.has(next)) continue;
      const int units = play_.field().friends(defenders_.side, next).units();
      if (units < fewest) {
        best = next;
        fewest = units;
      }
    }
    return best;
  }

  void retreat(Piece& unit) {
    const PlaceId to = refuge();
    if (to == kNowhere) {
      play_.tell_players(news(News::kTrapped, {place_}, unit.side, unit.kind, place_));
      play_.concerns(unit);
      play_.kill(unit);
      return;
    }
    play_.shift(unit, to);
    play_.tell_route(unit.side, {unit.kind},
                     news(News::kRetreated, {place_, to}, unit.side, unit.kind, to));
    play_.concerns(unit);
  }

  Play& play_;
  const Data& data_;
  PlaceId place_;
  const PlaceSet& under_attack_;
  Stack attackers_;  ///< Those still in the fight.
  Stack defenders_;
};

}  // namespace

PlaceSet attacked_by(const Data& data, const Field& field, Seat side) {
  return data.graph.where([&](PlaceId place) {
    return field.stacks[team_of(side)][place].side == side && field.is_hostile(side, place);
  });
}

void fight_battles(Play& play, const PlaceSet& under_attack) {
  for (const PlaceId place : attacked_by(play.data, play.field(), play.state.turn))
    Battle(play, place, under_attack).fight();
}

}  // namespace redoubt::invasion
