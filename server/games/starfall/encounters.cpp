#include "server/games/starfall/encounters.hpp"

#include <map>
#include <set>
#include <utility>

#include "server/games/starfall/battle.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"

namespace redoubt::starfall {
namespace {

/// One empire's fleets at one star.
struct Presence {
  Seat seat{};
  std::vector<Fleet*> fleets;
};

using Meetings = std::map<PlaceId, std::vector<Presence>>;

/// The fleets that are at stars; with a mission, only those that have it.
Meetings meetings_of(State& state, std::optional<Mission> mission = std::nullopt) {
  Meetings meetings;
  for (const Seat seat : state.empires.ids()) {
    for (Fleet& fleet : state.empires[seat].fleets) {
      if (fleet.is_in_flight() || fleet.mission != mission.value_or(fleet.mission)) continue;
      std::vector<Presence>& present = meetings[fleet.place];
      if (present.empty() || present.back().seat != seat) present.push_back({seat});
      present.back().fleets.push_back(&fleet);
    }
  }
  return meetings;
}

/// The stacks of a battle, and for each the fleets' stacks that it is made of.
struct Muster {
  std::vector<BattleStack> stacks;
  std::vector<std::vector<Stack*>> parts;
};

Muster muster_for_battle(const State& state, std::span<const Presence> present) {
  constexpr std::uint32_t kMostInBattle = 1'000'000'000;
  Muster muster;
  for (const auto& [seat, fleets] : present) {
    const Empire& empire = state.empires[seat];
    std::map<std::size_t, std::vector<Stack*>> by_design;
    for (Fleet* fleet : fleets) {
      for (Stack& stack : fleet->stacks) by_design[stack.design].push_back(&stack);
    }
    for (auto& [design, parts] : by_design) {
      std::uint32_t count = 0;
      for (const Stack* part : parts)
        count = std::min(count + static_cast<std::uint32_t>(part->count), kMostInBattle);
      muster.stacks.push_back({seat, empire.designs[design], empire.levels[kWeapons], count});
      muster.parts.push_back(std::move(parts));
    }
  }
  return muster;
}

void fight_at(Play& play, PlaceId star, std::span<const Presence> present) {
  const Muster muster = muster_for_battle(play.state, present);
  if (!is_battle(muster.stacks)) return;
  const Roll luck = play.roll(kForBattle, star, kBattleDieSides);
  BattleResult result =
      fight_battle(play.data.ships, muster.stacks, most_populous_at(play.state, star), luck.value);

  IdVector<Seat, std::int64_t> lost(play.data.seats);
  IdVector<Seat, std::int64_t> left(play.data.seats);
  std::int64_t destroyed = 0;
  for (std::size_t at = 0; at < muster.stacks.size(); ++at) {
    auto dead = static_cast<int>(muster.stacks[at].count - result.survivors[at]);
    destroyed += dead;
    lost[muster.stacks[at].empire] += dead;
    left[muster.stacks[at].empire] += result.survivors[at];
    for (Stack* part : muster.parts[at]) {
      const int share = std::min(dead, part->count);
      part->count -= share;
      dead -= share;
    }
  }
  Audience fighters;
  for (const Presence& each : present) fighters = fighters | Audience::only(each.seat);
  Event& event = play.tell_at(star, fighters, News::kBattle, destroyed);
  event.rolls = {luck};
  event.report = std::move(result.report);
  for (const Presence& each : present)
    play.tell_at(star, fighters, News::kLosses, each.seat, lost[each.seat], left[each.seat]);
}

std::int64_t armed_tonnage_of(const State& state, const Presence& presence) {
  std::int64_t tonnage = 0;
  for (const Fleet* fleet : presence.fleets)
    tonnage += strength_of(state.empires[presence.seat], *fleet).armed_tonnage;
  return tonnage;
}

/// Returns whether the planet has fallen.
bool press_siege(Play& play, const Presence& invaders, Seat owner, PlanetId planet) {
  Colony& colony = *with_id(play.state.empires[owner].colonies, planet);
  if (std::exchange(colony.besieger, invaders.seat) != invaders.seat) colony.siege = 0;
  const std::int64_t siege =
      colony.siege + armed_tonnage_of(play.state, invaders) * play.data.troops_per_size;
  const Audience parties = both(invaders.seat, owner);
  if (siege < colony.population) {
    colony.siege = static_cast<int>(siege);
    play.tell_at(planet, parties, News::kBesieged, invaders.seat, owner,
                 siege * 100 / colony.population);
    return false;
  }
  colony.population -= colony.population * play.data.siege_loss_percent / 100;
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
    if (owner == kNobody || owner == invaders.seat) continue;
    const bool is_guarded = std::ranges::any_of(present, [&](const Presence& each) {
      return each.seat == owner && armed_tonnage_of(play.state, each) > 0;
    });
    if (!is_guarded && press_siege(play, invaders, owner, planet)) continue;
    if (!is_guarded) besieged.insert(planet);
    is_done = false;
  }
  if (!is_done) return;
  for (Fleet* fleet : invaders.fleets) fleet->mission = Mission::kNone;
}

Stack* first_pod(const State& state, const Presence& settlers) {
  for (Fleet* fleet : settlers.fleets) {
    for (Stack& stack : fleet->stacks) {
      if (stack.count > 0 && state.empires[settlers.seat].designs[stack.design].has_pod)
        return &stack;
    }
  }
  return nullptr;
}

/// The largest is last.
std::vector<Colony> colonies_to_found(const Play& play, PlaceId star) {
  const std::vector<Planet>& planets = play.state.universe->systems[star].planets;
  std::vector<Colony> colonies;
  for (std::size_t orbit = planets.size(); orbit-- > 0;) {
    if (owner_of(play.state, planet_id(star, orbit)) == kNobody)
      colonies.push_back({planet_id(star, orbit), planets[orbit], play.data.settlers});
  }
  std::ranges::stable_sort(colonies, {}, [](const Colony& each) { return each.planet.size; });
  return colonies;
}

void settle_star(Play& play, PlaceId star, std::vector<Presence>& rivals) {
  std::vector<Colony> free = colonies_to_found(play, star);
  play.draw_lots(rivals, star);
  for (std::size_t turns = free.size() * rivals.size(), turn = 0; turn < turns; ++turn) {
    const Presence& settlers = rivals[turn % rivals.size()];
    Stack* pod = first_pod(play.state, settlers);
    if (pod == nullptr || free.empty()) continue;
    --pod->count;
    add_colony(play.state.empires[settlers.seat], free.back());
    play.tell_at(free.back().id, Audience::only(settlers.seat), News::kSettled, settlers.seat);
    free.pop_back();
  }
  for (const Presence& settlers : rivals) {
    if (first_pod(play.state, settlers) != nullptr)
      play.tell_at(star, Audience::only(settlers.seat), News::kNoRoom, settlers.seat);
    for (Fleet* fleet : settlers.fleets) fleet->mission = Mission::kNone;
  }
}

}  // namespace

void fight_battles(Play& play) {
  for (const auto& [star, present] : meetings_of(play.state)) {
    if (present.size() > 1) fight_at(play, star, present);
  }
  for (Empire& empire : play.state.empires) tidy_fleets(empire);
}

void besiege_planets(Play& play) {
  const Meetings everyone = meetings_of(play.state);
  std::set<PlanetId> besieged;
  for (auto& [star, rivals] : meetings_of(play.state, Mission::kInvade)) {
    play.draw_lots(rivals, star);
    invade_star(play, star, rivals.front(), everyone.at(star), besieged);
  }
  for (Empire& empire : play.state.empires) {
    for (Colony& colony : empire.colonies) {
      if (colony.siege > 0 && !besieged.contains(colony.id)) colony.siege = 0;
    }
  }
}

void settle_planets(Play& play) {
  for (auto& [star, rivals] : meetings_of(play.state, Mission::kSettle))
    settle_star(play, star, rivals);
  for (Empire& empire : play.state.empires) tidy_fleets(empire);
}

}  // namespace redoubt::starfall
