#include "tests/server/games/starfall/scene.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "proto/board.pb.h"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/invariants.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/save.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/sensors.hpp"
#include "server/games/starfall/technologies.hpp"
#include "server/games/starfall/turn.hpp"
#include "server/games/starfall/victory.hpp"
#include "server/rules/game_source.hpp"

namespace redoubt::starfall {
namespace {

constexpr int kStarsInRow = 19;

template <class Thing>
Thing& required(Thing* thing) {
  if (thing == nullptr) throw std::logic_error("The scene has no such thing.");
  return *thing;
}

pb::Board row_of_stars(const std::string& rules) {
  Galaxy galaxy{.name = "Row", .game = "starfall", .rules = rules, .width = 200, .height = 60};
  galaxy.stars.reserve(kStarsInRow);
  for (int number = 0; number < kStarsInRow; ++number)
    galaxy.stars.push_back({10 + 10 * number, 30});
  return board_of(galaxy);
}

std::shared_ptr<const Universe> even_universe() {
  Universe universe{.planets = std::int64_t{2} * kStarsInRow};
  universe.systems.reserve(kStarsInRow);
  for (int number = 0; number < kStarsInRow; ++number)
    universe.systems.push_back({fmt::format("S{}", number), {{100, 4}, {40, 4}}});
  return std::make_shared<const Universe>(std::move(universe));
}

}  // namespace

void Scene::begin(std::int64_t empires, const std::string& rules) {
  const pb::Board board = row_of_stars(rules);
  catalogue.Clear();
  data = read_data(GameSource(read_file(shipped_data() / "games/starfall/rules.toml"), "rules.toml",
                              board, {{"empires", empires}, {"rounds", 1000}}),
                   catalogue);
  data.range = {22, 4};
  data.speed = {10, 2};
  data.sensor_range = 20;
  data.growth_percent = 0;
  describe_game(data, catalogue);

  state = {.universe = even_universe()};
  state.empires.assign(data.seats, {.designs = designs_});
  state.memories.resize(data.seats);
  constexpr std::array kHomes{0, kStarsInRow - 1, kStarsInRow / 2};
  for (const Seat seat : state.empires.ids()) found(seat, planet(kHomes.at(index_of(seat))), 100);
}

Colony& Scene::found(Seat seat, PlanetId id, int population) {
  const Planet ground = state.universe->systems[star_of(id)].planets.at(orbit_of(id));
  add_colony(state.empires[seat],
             {id, ground, population, {0, 0, works_limit(data, ground, kFarms)}});
  chart_star(state.memories[seat], star_of(id));
  refresh();
  return colony(id);
}

PieceId Scene::put(Seat seat, int at, std::vector<Stack> stacks) {
  Fleet& raised = raise_fleet(state.empires[seat], star(at));
  raised.stacks = std::move(stacks);
  chart_star(state.memories[seat], star(at));
  refresh();
  return raised.id;
}

void Scene::refresh() {
  for (Empire& empire : state.empires) add_up_boosts(data, empire);
  sweep_sensors(data, state);
  state.census = take_census(state);
  apply_pacts(data, state);
}

void Scene::round(std::vector<Commands> lists) {
  if (state.ending != Ending::kNone) throw std::logic_error("The match has ended.");
  lists.resize(data.seats);
  std::vector<Submission> submissions;
  for (const Seat seat : state.empires.ids()) {
    if (state.empires[seat].is_out()) continue;
    const Commands& list = lists[index_of(seat)];
    if (const auto tried = sketch(list, seat); !tried) throw std::logic_error(tried.error().reason);
    submissions.push_back({seat, list});
  }
  Dice dice([this](const Stream&, std::uint32_t, std::uint32_t sides) {
    return static_cast<std::uint32_t>(luck.below(sides)) + 1;
  });
  Resolution<State> next = resolve_lists(data, state, submissions, dice);
  if (const auto broken = broken_rule(data, next.state)) throw std::logic_error(*broken);
  const Save save = save_of(next.state);
  state = state_of(data, save);
  if (save_of(state) != save) throw std::logic_error("The state did not load as it was saved.");
  outcomes = std::move(next.outcomes);
  events_ = std::move(next.events);
}

void Scene::rounds(int count) {
  for (int played = 0; played < count; ++played) round();
}

OrRefusal<Sketch> Scene::sketch(const Commands& list, Seat seat) const {
  return Sketch::after(data, known(seat), list);
}

std::string Scene::refusal(const Commands& list, Seat seat) const {
  const auto tried = sketch(list, seat);
  return tried ? "" : tried.error().code;
}

Scene::Heard Scene::heard(News news, Seat viewer) const {
  Heard all;
  for (const Announcement& each : events_) {
    if (each.event.kind == index_of(news) && each.reaches(viewer))
      all.push_back(each.event.arguments);
  }
  return all;
}

Colony& Scene::colony(PlanetId id) {
  const Seat owner = owner_of(state, id);
  return required(owner == kNobody ? nullptr : with_id(state.empires[owner].colonies, id));
}

Fleet& Scene::fleet(PieceId id, Seat seat) {
  return required(with_id(state.empires[seat].fleets, id));
}

}  // namespace redoubt::starfall
