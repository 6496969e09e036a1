// One round of twelve empires in a galaxy of 4,000 stars.
#include <benchmark/benchmark.h>

#include "proto/catalogue.pb.h"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/save.hpp"
#include "server/games/starfall/sensors.hpp"
#include "server/games/starfall/victory.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt::starfall {
namespace {

std::vector<PlaceId> stars_by_distance(const Galaxy& galaxy, PlaceId home) {
  std::vector<PlaceId> stars;
  stars.reserve(galaxy.stars.size());
  for (const PlaceId star : galaxy.stars.ids()) stars.push_back(star);
  std::ranges::stable_sort(stars, {}, [&](PlaceId star) {
    return squared_distance(galaxy.stars[home], galaxy.stars[star]);
  });
  return stars;
}

/// The empire explores the nearest stars, settles the nearer half and has a fleet at each of those.
void develop(const Data& data, State& state, Seat seat, std::span<const PlaceId> nearest) {
  Empire& empire = state.empires[seat];
  empire.reserve = 10'000;
  empire.levels.fill(3);
  for (const PlaceId star : nearest) chart_star(state.memories[seat], star);
  for (const PlaceId star : nearest.first(nearest.size() / 2)) {
    const std::vector<Planet>& planets = state.universe->systems[star].planets;
    for (std::size_t orbit = 0; orbit < planets.size(); ++orbit) {
      Colony colony{planet_id(star, orbit), planets[orbit], planets[orbit].size * 2 / 3};
      for (const Works works : kAllWorks)
        colony.works[works] = works_limit(data, colony.planet, works) * 2 / 3;
      if (owner_of(state, colony.id) == kNobody) add_colony(empire, colony);
    }
    add_ships(raise_fleet(empire, star), {index_of(star) % empire.designs.size(), 3});
  }
}

/// Puts warships at one in twenty of the next empire's stars.
void start_wars(State& state) {
  for (const Seat seat : state.empires.ids()) {
    Empire& empire = state.empires[seat];
    const auto warship = std::ranges::find_if(empire.designs, &Design::is_armed);
    const auto& targets = state.empires[static_cast<Seat>((index_of(seat) + 1) % kMaxSeats)].yards;
    for (std::size_t at = 0; at < targets.size(); at += 20) {
      Fleet& fleet = raise_fleet(empire, targets[at].id);
      add_ships(fleet, {static_cast<std::size_t>(warship - empire.designs.begin()), 10});
      fleet.mission = Mission::kInvade;
      chart_star(state.memories[seat], fleet.place);
    }
  }
}

/// Empires of so many stars each, whose bots have sealed all lists of a round but the last.
struct MidGame {
  explicit MidGame(std::int64_t stars_each) {
    pb::Catalogue unused;
    const Edition& edition = *ruleset->edition;
    const Data data = read_data(
        GameSource(edition.data, "rules.toml", *edition.board, ruleset->settings()), unused);
    const auto rearrange = [&](const auto& change) {
      State truth = state_of(data, state.position->encode());
      change(truth);
      sweep_sensors(data, truth);
      truth.census = take_census(truth);
      state.position = ruleset->rules->decode(save_of(truth));
      present_feeds(state);
    };
    rearrange([&](State& truth) {
      for (const Seat seat : truth.empires.ids()) {
        const auto stars = stars_by_distance(data.galaxy, truth.empires[seat].yards[0].id);
        develop(data, truth, seat,
                std::span(stars).first(static_cast<std::size_t>(2 * stars_each)));
      }
    });
    // One round fills the queues and puts fleets in flight.
    seal_all_but_the_last();
    state = last_step().state;
    rearrange(start_wars);
    seal_all_but_the_last();
  }

  void seal_all_but_the_last() {
    lists.clear();
    for (const Pending& each : state.progress.pending)
      lists.push_back(
          {each.seat, state.position->outlook(each.seat)->advise({}, "medium", random)});
    for (const Submission& list : std::span(lists).first(lists.size() - 1))
      state = step(list).state;
  }

  Advance step(const Submission& list) const {
    return advance(*ruleset, header, state, {list, state.open_decision(list.seat), "0123456789"})
        .value();
  }
  Advance last_step() const { return step(lists.back()); }

  void count(benchmark::State& timing) const {
    const Save save = state.position->encode();
    for (const char* table : {"places", "colonies", "pieces", "explored"})
      timing.counters[table] = static_cast<double>(save.table(table).rows());
    std::size_t commands = 0;
    for (const Submission& list : lists) commands += list.commands.size();
    timing.counters["commands"] = static_cast<double>(commands);
  }

  std::shared_ptr<const Ruleset> ruleset =
      shipped_ruleset("starfall", {{"empires", 12}, {"width", 800}, {"height", 800}, {"seed", 1}});
  Header header = full_header(*ruleset);
  MatchState state = set_up(*ruleset, header, 0).state;
  Random random{1};
  std::vector<Submission> lists;
};

void resolution(benchmark::State& timing) {
  const MidGame game(timing.range());
  while (timing.KeepRunning()) {
    Dice dice(game.header.seed);
    benchmark::DoNotOptimize(game.state.position->resolve(game.lists, dice));
  }
  game.count(timing);
}

/// The last list validated, all resolved, checked and recorded, and every View and delta made.
void whole_step(benchmark::State& timing) {
  const MidGame game(timing.range());
  while (timing.KeepRunning()) benchmark::DoNotOptimize(game.last_step());
  game.count(timing);
}

/// The part of that which is the twelve Views.
void views(benchmark::State& timing) {
  const MidGame game(timing.range());
  while (timing.KeepRunning()) {
    for (const Submission& list : game.lists)
      benchmark::DoNotOptimize(game.state.position->present(list.seat));
  }
}

/// A step that seals a list and resolves nothing.
void sealing(benchmark::State& timing) {
  const MidGame game(timing.range());
  while (timing.KeepRunning()) benchmark::DoNotOptimize(game.step(game.lists.front()));
}

// With 160 stars each, about half the planets are settled.
BENCHMARK(resolution)->Arg(40)->Arg(160)->Unit(benchmark::kMillisecond);
BENCHMARK(whole_step)->Arg(40)->Arg(160)->Unit(benchmark::kMillisecond);
BENCHMARK(views)->Arg(40)->Arg(160)->Unit(benchmark::kMillisecond);
BENCHMARK(sealing)->Arg(40)->Arg(160)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace redoubt::starfall
