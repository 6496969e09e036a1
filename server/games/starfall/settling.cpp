// The stage in which settlers land.
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/encounters.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/meetings.hpp"

namespace redoubt::starfall {
namespace {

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

void settle_planets(Play& play) {
  for (auto& [star, rivals] : meetings_of(play.state, Mission::kSettle))
    settle_star(play, star, rivals);
  for (Empire& empire : play.state.empires) tidy_fleets(play.data, empire);
}

}  // namespace redoubt::starfall
