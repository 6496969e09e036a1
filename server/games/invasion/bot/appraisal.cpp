#include "server/games/invasion/bot/appraisal.hpp"

#include "server/games/invasion/supply.hpp"

namespace redoubt::invasion::bot {
namespace {

constexpr int kResourceWorth = 20;

}  // namespace

Appraisal::Appraisal(const Sketch& sketch, const Tuning& tuning, Random& random)
    : data_(sketch.data),
      tuning_(tuning),
      team_(team_of(sketch.seat())),
      foes_(data_.graph.size()),
      worth_(data_.graph.size()),
      threat_(data_.graph.size()),
      prospect_(data_.graph.size()),
      exposed_(data_.graph.size()) {
  expect_foes(sketch);
  weigh_places(sketch, random);
  weigh_supply_lines(sketch);
  weigh_threats(sketch);
  weigh_prospects(sketch);
  if (tuning.last_guard > 0) find_exposed_cities(sketch);
}

int unit_value(const Data& data, Kind kind, Team team) {
  const int value = 25 * data.kinds[kind].die + 15 * data.kinds[kind].move - 65;
  // The defender's losses can come back.
  return std::max(10, team == Team::kDefence ? value * 3 / 4 : value);
}

void Appraisal::expect_foes(const Sketch& sketch) {
  const Knowledge& known = sketch.known;
  for (const PlaceId place : data_.graph.places()) {
    if (!sketch.is_hostile(place)) continue;
    Force& foes = foes_[place] = known.field.foes(sketch.seat(), place);
    if (known.sight.has(place) || known.seen_round[place] > 0) continue;
    foes[Kind::kInfantry] =
        static_cast<std::uint8_t>(data_.cities.has(place) ? data_.setup_per_city : 0);
  }
}

void Appraisal::weigh_places(const Sketch& sketch, Random& random) {
  // Cities decide the match, and units matter less and less as its end comes near.
  const int rounds_left = data_.rounds - static_cast<int>(sketch.known.round);
  const int city = tuning_.city + tuning_.city * tuning_.late_city / 100 / (1 + rounds_left);
  for (const PlaceId place : data_.territories) {
    int worth = data_.cities.has(place) ? city : tuning_.ground;
    if (data_.resources.has(place)) worth += kResourceWorth;
    worth += tuning_.laser * sketch.known.field.stacks[Team::kDefence][place].force[Kind::kLaser];
    worth_[place] = varied(worth, tuning_.jitter, random);
  }
}

/// A territory is also worth a share of all that would be cut off without it.
void Appraisal::weigh_supply_lines(const Sketch& sketch) {
  const Field& field = sketch.known.field;
  const IdVector<PlaceId, int> plain = worth_;
  const auto stake = [&](const PlaceSet& places) {
    int total = 0;
    for (const PlaceId place : places) {
      total += plain[place] + 100 * field.stacks[Team::kInvaders][place].force.units();
    }
    return total;
  };
  for (const Seat side : data_.sides.ids()) {
    if (side == kDefender || (team_ == Team::kInvaders && side != sketch.seat())) continue;
    const PlaceSet& zones = data_.sides[side].zones;
    const PlaceSet held = held_by(data_, field, side);
    const PlaceSet supplied = data_.graph.joined(zones, held);
    for (const PlaceId link : supplied - zones) {
      const PlaceSet only = data_.graph.only(link);
      worth_[link] += stake(supplied - only - data_.graph.joined(zones, held - only)) *
                      tuning_.supply_line / 100;
    }
    if (team_ == Team::kDefence || held == supplied) continue;
    for (const PlaceId gap : data_.graph.around(supplied) - held) {
      const PlaceSet only = data_.graph.only(gap);
      worth_[gap] +=
          stake(data_.graph.joined(only, held - supplied) - only) * tuning_.supply_gap / 100;
    }
  }
}

void Appraisal::weigh_threats(const Sketch& sketch) {
  const auto spread = [&](PlaceId from, const Force& force) {
    PlaceSet reach = data_.graph.only(from);
    for (int links = 1; links <= 3; ++links) {
      const PlaceSet ring = data_.graph.around(reach) - reach;
      int strength = 0;
      for (const Kind kind : kUnitKinds) {
        if (data_.kinds[kind].move >= links) strength += force[kind] * data_.kinds[kind].die;
      }
      for (const PlaceId place : ring) threat_[place] += strength * 3 / (1 + links);
      reach |= ring;
    }
  };
  for (const PlaceId place : data_.graph.places()) {
    if (!sketch.is_hostile(place)) continue;
    Force force = foes_[place];
    // A zone may be given new units that move at once.
    if (!data_.territories.has(place)) ++force[Kind::kHovertank];
    if (force.units() > 0) spread(place, force);
  }
  // Partisans may rise in any territory that an invader leaves empty.
  if (team_ == Team::kInvaders) {
    for (const PlaceId place : data_.territories) threat_[place] += tuning_.partisans;
  }
}

void Appraisal::find_exposed_cities(const Sketch& sketch) {
  const Graph& graph = data_.graph;
  const PlaceSet empty = graph.where([&](PlaceId place) { return sketch.own(place).units() == 0; });
  for (const PlaceId from : graph.places()) {
    if (!sketch.is_hostile(from)) continue;
    Force force = foes_[from];
    if (!data_.territories.has(from)) ++force[Kind::kHovertank];
    int links = 0;
    for (const Kind kind : kUnitKinds) {
      if (force[kind] > 0 && takes_ground(kind)) links = std::max(links, data_.kinds[kind].move);
    }
    for (PlaceSet passed = graph.only(from); links > 0; --links) {
      exposed_ |= graph.around(passed) & data_.cities;
      passed |= graph.around(passed) & empty;
    }
  }
}

void Appraisal::weigh_prospects(const Sketch& sketch) {
  const PlaceSet& open = data_.sides[sketch.seat()].open;
  for (const PlaceId prize : data_.territories) {
    // The defender is drawn to its own cities too, when they are in danger.
    const bool in_danger = team_ == Team::kDefence && threat_[prize] > 20;
    if (!data_.cities.has(prize) || !(sketch.is_hostile(prize) || in_danger)) continue;
    int pull = worth_[prize] * tuning_.pull / 100;
    PlaceSet ring = data_.graph.only(prize);
    PlaceSet left = open - ring;
    for (int links = 0; pull > 0 && !ring.empty(); ++links) {
      for (const PlaceId place : ring) {
        // The nearest prize counts most, and the others a little.
        prospect_[place] = std::max(prospect_[place], pull) + std::min(prospect_[place], pull) / 16;
      }
      if (links > 0) pull = pull * tuning_.pull_kept / 100;
      ring = data_.graph.around(ring) & left;
      left -= ring;
    }
  }
}

int Appraisal::percent_lost(PlaceId place, int units) const {
  const int threat = std::min(threat_[place], 1000);
  const int strength = 5 + units * tuning_.guard * (data_.cover.has(place) ? 123 : 100) / 100;
  return 100 * threat * threat / (threat * threat + strength * strength);
}

int Appraisal::guard_value(PlaceId place, int units) const {
  const int care = units == 1 && exposed_.has(place) ? tuning_.last_guard : tuning_.guarding;
  return worth_[place] * (percent_lost(place, units - 1) - percent_lost(place, units)) / 100 *
         care / 100;
}

int Appraisal::outlook(Kind kind, PlaceId place) const {
  const int exposure = data_.territories.has(place) ? std::min(threat_[place], 100) : 0;
  // A bomber reaches the fighting from far behind it, and is wasted as a sentry.
  if (kind == Kind::kBomber) return prospect_[place] / 3 - exposure / 2;
  return prospect_[place];
}

PlaceSet safe_ground(const Sketch& sketch) {
  if (sketch.seat() == kDefender) return sketch.data.territories;
  return supplied_places(sketch.data, sketch.known.field, sketch.seat());
}

}  // namespace redoubt::invasion::bot
