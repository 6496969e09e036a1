#include "server/games/starfall/screens/guide.hpp"

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/screens/panels.hpp"

namespace redoubt::starfall {
namespace {

bool knows_planet_of(const Knowledge& known, bool of_an_enemy) {
  return std::ranges::any_of(known.stars, [&](const KnownStar& star) {
    return std::ranges::any_of(star.planets, [&](const KnownPlanet& each) {
      if (each.owner == kNobody) return !of_an_enemy;
      return of_an_enemy && are_hostile(known.pacts, known.viewer, each.owner);
    });
  });
}

std::optional<GuideStep> step_for_fleet(const Knowledge& known, const Fleet& fleet) {
  if (!fleet.is_idle()) return std::nullopt;
  const Strength strength = strength_of(known.own, fleet);
  if (strength.kind() == Kind::kScouts)
    return GuideStep{"Explore", "Select the scouts and press Explore. They go on by themselves.",
                     fleet.id, "Explore"};
  if (strength.pods > 0 && knows_planet_of(known, false))
    return GuideStep{"Settle", "Each colony pays taxes, and stretches your fuel range.", fleet.id,
                     "Settle"};
  if (strength.bays > 0 && strength.armed_tonnage > 0 && knows_planet_of(known, true)) {
    return GuideStep{"Invade",
                     "Point at a star of the enemy's to see your odds, and click it. Warships "
                     "clear the way, and troops take the planets.",
                     fleet.id, "Invade"};
  }
  return std::nullopt;
}

GuideStep step_for_yard(const Knowledge& known, PieceId yard) {
  constexpr std::int64_t kFirstNavy = 8;
  Strength all;
  for (const Fleet& fleet : known.own.fleets) {
    const Strength strength = strength_of(known.own, fleet);
    all.armed_tonnage += strength.armed_tonnage;
    all.bays += strength.bays;
  }
  if (!knows_planet_of(known, true) ||
      (knows_planet_of(known, false) && known.own.colonies.size() < 6))
    return {"Build", "Select the idle shipyard, and order a colony ship.", yard, "+ Colony ship"};
  if (all.armed_tonnage < kFirstNavy + 2 * all.bays)
    return {"Arm", "You have a neighbour. Order frigates; a faster pace costs more.", yard,
            "+ Frigate"};
  return {"Troops", "It takes one soldier for each of a planet's people.", yard, "+ Transport"};
}

}  // namespace

std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known) {
  if (!data.is_guided || known.viewer != Seat{} || known.ending != Ending::kNone)
    return std::nullopt;
  // In the order in which a client stacks them.
  for (const Kind kind : {Kind::kWarfleet, Kind::kSettlers, Kind::kScouts}) {
    for (const Fleet& fleet : known.own.fleets) {
      if (strength_of(known.own, fleet).kind() != kind) continue;
      if (auto step = step_for_fleet(known, fleet)) return step;
    }
  }
  for (const Yard& yard : known.own.yards) {
    if (is_idle(known.own, yard)) return step_for_yard(known, yard_handle(yard.id));
  }
  return GuideStep{"Commit",
                   "Orders stand until you change them. Technology, at the top, shows what "
                   "research will bring."};
}

}  // namespace redoubt::starfall
