// The stage in which planets are besieged and taken.
#include <set>
#include <utility>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/encounters.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/meetings.hpp"
#include "server/games/starfall/pacts.hpp"

namespace redoubt::starfall {
namespace {

std::int64_t armed_tonnage_of(const State& state, const Presence& presence) {
  std::int64_t tonnage = 0;
  for (const Fleet* fleet : presence.fleets)
    tonnage += strength_of(state.empires[presence.seat], *fleet).armed_tonnage;
  return tonnage;
}

bool has_troops_aboard(const State& state, const Presence& presence) {
  return std::ranges::any_of(presence.fleets, [&](const Fleet* fleet) {
    return strength_of(state.empires[presence.seat], *fleet).bays > 0;
  });
}

/// Uses up ships until so many troops have landed or none is left. Returns how many did.
std::int64_t land_troops(Play& play, const Presence& invaders, std::int64_t wanted) {
  const Empire& empire = play.state.empires[invaders.seat];
  std::int64_t landed = 0;
  for (Fleet* fleet : invaders.fleets) {
    for (Stack& stack : fleet->stacks) {
      const std::int64_t each = troops_in(play.data, empire, empire.designs[stack.design].bays);
      if (each == 0 || landed >= wanted) continue;
      const auto ships = std::min<std::int64_t>(stack.count, (wanted - landed + each - 1) / each);
      stack.count -= static_cast<int>(ships);
      landed += ships * each;
    }
  }
  return landed;
}

/// Returns whether the planet has fallen.
bool press_siege(Play& play, const Presence& invaders, Seat owner, PlanetId planet) {
  const Data& data = play.data;
  Colony& colony = *with_id(play.state.empires[owner].colonies, planet);
  if (are_hostile(play.state.pacts, std::exchange(colony.besieger, invaders.seat), invaders.seat))
    colony.siege = 0;
  std::int64_t troops = 0;
  std::int64_t siege = colony.siege;
  if (data.has_troops()) {
    const std::int64_t militia = std::max<std::int64_t>(
        play.state.empires[owner].boosts.raise(data.militia_percent, Boost::kMilitia), 1);
    troops = land_troops(play, invaders, ((colony.population - siege) * militia + 99) / 100);
    siege += troops * 100 / militia;
  } else {
    siege += armed_tonnage_of(play.state, invaders) * data.troops_per_size;
  }
  const Audience parties = both(invaders.seat, owner);
  if (siege < colony.population) {
    colony.siege = static_cast<int>(siege);
    const std::int64_t done = siege * 100 / colony.population;
    if (troops > 0)
      play.tell_at(planet, parties, News::kLanded, invaders.seat, owner, troops, done);
    if (!data.has_troops())
      play.tell_at(planet, parties, News::kBesieged, invaders.seat, owner, done);
    return false;
  }
  colony.population -= colony.population * data.siege_loss_percent / 100;
  add_colony(play.state.empires[invaders.seat], remove_colony(play.state.empires[owner], planet));
  play.tell_at(planet, parties, News::kCaptured, invaders.seat, owner);
  return true;
}

void invade_star(Play& play, PlaceId star, const Presence& invaders,
                 std::span<const Presence> present, std::set<PlanetId>& besieged) {
  bool is_done = true;
  for (std::size_t orbit = 0; orbit < play.state.universe->systems[star].planets.size(); ++orbit) {
    const PlanetId planet = planet_id(star, orbit);
    const Seat owner = owner_of(play.state, planet);
    if (owner == kNobody || !are_hostile(play.state.pacts, owner, invaders.seat)) continue;
    const bool is_guarded =
        count_works(at_star(play.state.empires[owner].colonies, star), kBases) > 0 ||
        std::ranges::any_of(present, [&](const Presence& each) {
          return each.seat == owner && armed_tonnage_of(play.state, each) > 0;
        });
    const bool is_open = !is_guarded && !besieged.contains(planet) &&
                         (!play.data.has_troops() || has_troops_aboard(play.state, invaders));
    if (is_open && press_siege(play, invaders, owner, planet)) continue;
    if (is_open) besieged.insert(planet);
    is_done = false;
  }
  if (!is_done) return;
  for (Fleet* fleet : invaders.fleets) fleet->mission = Mission::kNone;
}

/// Troops that have landed hold out for as long as their side has a fleet at the star.
bool has_support(const State& state, const Meetings& everyone, Seat owner, const Colony& colony) {
  const auto present = everyone.find(star_of(colony.id));
  return present != everyone.end() && are_hostile(state.pacts, owner, colony.besieger) &&
         std::ranges::count(present->second, colony.besieger, &Presence::seat) > 0;
}

}  // namespace

void besiege_planets(Play& play) {
  const Meetings everyone = meetings_of(play.state);
  std::set<PlanetId> besieged;
  for (auto& [star, rivals] : meetings_of(play.state, Mission::kInvade)) {
    play.draw_lots(rivals, star);
    // Under the rules of sieges, only the first by lot acts.
    for (const Presence& invaders :
         std::span(rivals).first(play.data.has_troops() ? rivals.size() : 1))
      invade_star(play, star, invaders, everyone.at(star), besieged);
  }
  for (const Seat seat : play.state.empires.ids()) {
    for (Colony& colony : play.state.empires[seat].colonies) {
      if (colony.siege > 0 && !besieged.contains(colony.id) &&
          !(play.data.has_troops() && has_support(play.state, everyone, seat, colony)))
        colony.siege = 0;
    }
  }
  for (Empire& empire : play.state.empires) tidy_fleets(play.data, empire);
}

}  // namespace redoubt::starfall
