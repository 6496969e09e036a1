// The options of one selected unit: where it can go, what it can fire at, and what else it can do.
#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/options.hpp"
#include "server/games/frontier/wording.hpp"

namespace redoubt::frontier {
namespace {

/// How many deposits, and how many sites, a unit is offered.
constexpr std::size_t kMostSuggestions = 3;

/// The tiles on which the unit can stop in this turn, cheapest first, beginning with its own.
std::vector<PlaceId> landings(const Sketch& sketch, const Unit& unit, const HexReach& reach) {
  PlaceSet taken(sketch.data().grid.size());
  for (const Unit& other : sketch.state().units) taken.add(other.place);
  std::vector<PlaceId> tiles = reach.tiles();
  std::erase_if(tiles, [&](PlaceId tile) { return tile != unit.place && taken.has(tile); });
  return tiles;
}

Option step_option(const Unit& unit, HexRoute route) {
  const PlaceId goal = route.tiles.back();
  return {
      .commands = {{kMove, {unit.id}, std::move(route.tiles)}},
      .target = goal,
      .label = "Move",
      .about = fmt::format("Uses {} of its {}.", route.cost, counted(unit.points, "move point")),
      .keeps_selection = route.cost < unit.points || unit.kind == Kind::kSettler};
}

std::vector<PlaceId> enemies_in_sight(const Sketch& sketch) {
  PlaceSet held(sketch.data().grid.size());
  for (const Unit& unit : sketch.state().units) {
    if (unit.owner != sketch.seat()) held.add(unit.place);
  }
  for (const Building& each : sketch.known().memory().buildings) {
    if (each.kind == Kind::kCentre) held.add(each.place);
  }
  std::vector<PlaceId> tiles;
  tiles.reserve(held.size());
  for (const PlaceId tile : held& sketch.known().memory().sight) tiles.push_back(tile);
  return tiles;
}

/// An enemy that is out of range is attacked from the nearest tile that leaves points for a shot.
void add_attacks(const Sketch& sketch, const Unit& unit, const HexReach& reach,
                 std::span<const PlaceId> stands, std::vector<Option>& options) {
  const Data& data = sketch.data();
  if (check_can_fire(data, unit)) return;
  const KindSpec& spec = data.kinds[unit.kind];
  const bool has_room_for_two = std::ssize(sketch.commands()) + 2 <= data.commands_a_list;
  for (const PlaceId target : enemies_in_sight(sketch)) {
    const PlaceId* stand = first_where(
        stands, [&](PlaceId tile) { return data.grid.distance(tile, target) <= spec.range; });
    if (stand == nullptr || unit.points - reach.cost_to(*stand) < spec.shot_points) continue;
    const Unit* victim = unit_at(sketch.state(), target);
    Option option{
        .commands = {attack_order(unit.id, target)},
        .target = target,
        .label = "Attack",
        .odds = hit_chance(data, sketch.state(), unit, target),
        .about = fmt::format(
            "A hit does {} damage, and it has {} left.", damage_of(data, unit),
            victim != nullptr ? victim->health : building_at(sketch.state(), target)->garrison)};
    if (*stand != unit.place) {
      if (!has_room_for_two) continue;
      option.commands.insert(option.commands.begin(),
                             Command{kMove, {unit.id}, reach.route_to(*stand).tiles});
    }
    options.push_back(std::move(option));
  }
}

Option journey_option(const Sketch& sketch, const Unit& unit, PlaceId goal) {
  Option option{.target = goal, .label = "Move"};
  auto route = route_for(sketch.data(), sketch.state(), sketch.costs(), unit, goal);
  if (!route) {
    option.unavailable = std::move(route.error().reason);
    return option;
  }
  option.stops = stops_on(sketch.data(), sketch.state(), unit, *route, unit.points);
  option.about = fmt::format("Takes {}.", counted(std::ssize(option.stops), "turn"));
  if (route->size() > kLongestRoute) *route = {goal};
  option.commands = {{kMove, {unit.id}, std::move(*route)}};
  return option;
}

void keep_nearest(const HexGrid& grid, PlaceId from, std::size_t most,
                  std::vector<PlaceId>& tiles) {
  std::ranges::sort(tiles, {},
                    [&](PlaceId tile) { return std::pair(grid.distance(from, tile), tile); });
  if (tiles.size() > most) tiles.resize(most);
}

std::string where(const Sketch& sketch, const Unit& unit, PlaceId tile) {
  return tile == unit.place ? "here" : "at " + sketch.data().grid.name_of(tile);
}

std::string price_of_site(const KindSpec& spec) {
  return fmt::format("Takes {} work and {}.", spec.work, in_words(spec.cost * spec.work));
}

Option farm_option(const Sketch& sketch, const Unit& unit) {
  constexpr int kFarthest = 3;
  const Data& data = sketch.data();
  const State& state = sketch.state();
  std::vector<PlaceId> tiles = data.grid.within(unit.place, kFarthest);
  keep_nearest(data.grid, unit.place, tiles.size(), tiles);
  const PlaceId* fit = first_where(tiles, [&](PlaceId tile) {
    return state.region_of(tile) == state.region_of(unit.place) &&
           !check_site(data, state, unit, tile, Kind::kFarm);
  });
  const PlaceId tile = fit != nullptr ? *fit : unit.place;
  return offer(sketch, build_order(unit.id, tile, Kind::kFarm),
               "Build a farm " + where(sketch, unit, tile),
               fmt::format("{} Gives {} supply.", price_of_site(data.kinds[Kind::kFarm]),
                           data.terrains[state.land->terrain[tile]].farm_supply));
}

void add_extractors(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const State& state = sketch.state();
  const std::string price = price_of_site(data.kinds[Kind::kExtractor]);
  std::vector<PlaceId> tiles;
  for (const Deposit& each : state.land->deposits) {
    if (sketch.known().memory().regions[state.region_of(each.place)].holder == unit.owner &&
        building_at(state, each.place) == nullptr)
      tiles.push_back(each.place);
  }
  if (tiles.empty()) {
    options.push_back({.label = "Build an extractor",
                       .about = price,
                       .unavailable = "You know of no free deposit in your regions."});
  }
  keep_nearest(data.grid, unit.place, kMostSuggestions, tiles);
  for (const PlaceId tile : tiles) {
    const std::string_view resource = key_of(entry_at(state.land->deposits, tile)->resource);
    options.push_back(
        offer(sketch, build_order(unit.id, tile, Kind::kExtractor),
              fmt::format("Extract {} {}", resource, where(sketch, unit, tile)),
              fmt::format("{} Yields {} {} a turn.", price, data.extractor_yield, resource)));
  }
}

void add_help(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const KindSpec& spec = data.kinds[unit.kind];
  std::vector<PlaceId> tiles;
  for (const Building& each : sketch.state().buildings) {
    if (each.owner == unit.owner && each.is_site() && each.place != unit.site &&
        (unit.kind == Kind::kWorker || data.grid.distance(unit.place, each.place) <= spec.moves))
      tiles.push_back(each.place);
  }
  keep_nearest(data.grid, unit.place, kMostSuggestions, tiles);
  for (const PlaceId tile : tiles) {
    options.push_back(
        offer(sketch, help_order(unit.id, tile),
              fmt::format("Help build the {} {}", key_of(building_at(sketch.state(), tile)->kind),
                          where(sketch, unit, tile)),
              fmt::format("Adds {} work a turn.", spec.labour)));
  }
}

/// What its kind is for is always listed. The rest is listed only when it can be done.
void add_tasks(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const auto add_if_legal = [&](Option option) {
    if (option.unavailable.empty()) options.push_back(std::move(option));
  };
  if (unit.kind == Kind::kSettler) {
    options.push_back(offer(sketch, order(kFound, unit.id), "Found a centre",
                            fmt::format("Uses up the settler, and claims the region with {}.",
                                        in_words(data.founding_stock))));
  }
  if (data.kinds[unit.kind].damage > 0) {
    options.push_back(offer(sketch, order(kWatch, unit.id), "Watch",
                            "Holds its points, to fire at the first enemy that it sees move within "
                            "range. It stays on watch until it has another order."));
  }
  if (unit.kind == Kind::kWorker || !data.kinds[Kind::kExtractor].needs_worker)
    add_extractors(sketch, unit, options);
  if (unit.kind == Kind::kWorker) {
    options.push_back(farm_option(sketch, unit));
    options.push_back(offer(sketch, order(kProspect, unit.id), "Prospect",
                            "Finds this region's hidden deposits. Uses all its move points."));
  } else {
    add_if_legal(farm_option(sketch, unit));
  }
  add_help(sketch, unit, options);
  const std::size_t first_minor = options.size();
  add_if_legal(offer(sketch, order(kCancel, unit.id), "Cancel its orders"));
  add_if_legal(offer(sketch, order(kRehome, unit.id), "Make this region its home",
                     "It will draw its supply here."));
  add_if_legal(switch_option(sketch, unit.id, unit.kind, unit.activity));
  for (Option& option : std::span(options).subspan(first_minor)) option.keeps_selection = true;
}

}  // namespace

void add_unit_options(const Sketch& sketch, const Unit& unit, PlaceId aim,
                      std::vector<Option>& options) {
  const HexGrid& grid = sketch.data().grid;
  const HexReach reach(grid, sketch.costs(), unit.place, unit.points);
  const std::vector<PlaceId> stands = landings(sketch, unit, reach);
  for (const PlaceId tile : std::span(stands).subspan(1))
    options.push_back(step_option(unit, reach.route_to(tile)));
  add_attacks(sketch, unit, reach, stands, options);
  if (grid.has(aim) && aim != unit.place && std::ranges::count(options, aim, &Option::target) == 0)
    options.push_back(journey_option(sketch, unit, aim));
  add_tasks(sketch, unit, options);
}

}  // namespace redoubt::frontier
