// The buttons of one selected unit: what it can do with no target to pick.
#include "server/games/frontier/airlift.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/regions.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/standing_orders.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/traps.hpp"

namespace redoubt::frontier {
namespace {

/// How many deposits, and how many sites, a unit is offered.
constexpr std::size_t kMostSuggestions = 3;

void keep_nearest(const HexGrid& grid, PlaceId from, std::size_t most,
                  std::vector<PlaceId>& tiles) {
  std::ranges::sort(tiles, {},
                    [&](PlaceId tile) { return std::pair(grid.distance(from, tile), tile); });
  if (tiles.size() > most) tiles.resize(most);
}

std::string where(const Sketch& sketch, const Unit& unit, PlaceId tile) {
  const State& state = sketch.state();
  return state.region_of(tile) == state.region_of(unit.place)
             ? bearing(sketch.data().grid, unit.place, tile)
             : "in " + state.region_name(tile);
}

std::string price_of_site(const KindSpec& spec) { return in_brief(spec.cost * spec.work); }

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
  const KindSpec& spec = data.kinds[Kind::kFarm];
  Option option = offer(sketch, build_order(unit.id, tile, Kind::kFarm),
                        tile == unit.place ? "Build a farm here" : "Build a farm nearby",
                        fmt::format("Takes {} work, and gives {} supply.", spec.work,
                                    data.terrains[state.land->terrain[tile]].farm_supply),
                        price_of_site(spec));
  if (const Province* province = province_of(state, unit.owner, tile)) {
    const Supply supply = supply_of(data, state, *province);
    option.about +=
        fmt::format(" The region's farms give {}, and its cap is {}.", supply.farmed, supply.cap);
    if (supply.farmed >= supply.cap) option.detail = "Over the region's cap";
  }
  return option;
}

void add_extractors(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const State& state = sketch.state();
  const KindSpec& spec = data.kinds[Kind::kExtractor];
  std::vector<PlaceId> tiles;
  for (const Deposit& each : state.land->deposits) {
    if (sketch.known().memory().regions[state.region_of(each.place)].holder == unit.owner &&
        building_at(state, each.place) == nullptr)
      tiles.push_back(each.place);
  }
  if (tiles.empty()) {
    options.push_back({.label = "Build an extractor",
                       .unavailable = "You know of no free deposit in your regions."});
  }
  keep_nearest(data.grid, unit.place, kMostSuggestions, tiles);
  for (const PlaceId tile : tiles) {
    const Deposit& deposit = *entry_at(state.land->deposits, tile);
    options.push_back(
        offer(sketch, build_order(unit.id, tile, Kind::kExtractor),
              fmt::format("Extract {} {}", key_of(deposit.resource), where(sketch, unit, tile)),
              fmt::format("Takes {} work, and yields {} a turn.", spec.work,
                          yield_of(data, deposit.resource, 1)),
              price_of_site(spec)));
  }
}

void add_help(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const KindSpec& spec = data.kinds[unit.kind];
  if (spec.labour == 0) return;
  std::vector<PlaceId> tiles;
  for (const Building& each : sketch.state().buildings) {
    if (each.owner == unit.owner && each.is_site() && each.place != unit.site &&
        (unit.kind == Kind::kWorker || data.grid.distance(unit.place, each.place) <= 2))
      tiles.push_back(each.place);
  }
  keep_nearest(data.grid, unit.place, unit.kind == Kind::kWorker ? kMostSuggestions : 1, tiles);
  for (const PlaceId tile : tiles) {
    options.push_back(
        offer(sketch, help_order(unit.id, tile),
              fmt::format("Help build the {} {}", key_of(building_at(sketch.state(), tile)->kind),
                          where(sketch, unit, tile)),
              fmt::format("Adds {} work a turn.", spec.labour)));
  }
}

Option founding_option(const Sketch& sketch, const Unit& unit) {
  const Data& data = sketch.data();
  Option option = offer(sketch, order(kFound, unit.id), "Found a centre",
                        fmt::format("Uses up the settler, and claims the region with {}.",
                                    in_words(data.founding_stock)));
  if (data.supply && !option.commands.empty())
    option.detail = "Farmland: " +
                    farmlands_of(data, sketch.known())[sketch.state().region_of(unit.place)].text;
  return option;
}

void add_special_tasks(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const State& state = sketch.state();
  if (unit.kit == Kit::kSapper) {
    const bool has_one = known_trap(state, unit.owner, unit.place) != nullptr;
    options.push_back(
        offer(sketch, order(has_one ? kClearTrap : kLayTrap, unit.id, unit.place),
              has_one ? "Lift this trap" : "Lay a trap here",
              fmt::format("It does {} damage to the first enemy on it. Uses all its move points.",
                          data.traps.damage),
              fmt::format("{} left", traps_left(data, state, unit.owner))));
  }
  for (const Unit& carrier : state.units) {
    if (!has_seat_for(data, state, carrier, unit)) continue;
    Commands commands = after_walking(sketch, unit, order(kBoard, unit.id, carrier.place));
    if (commands.empty()) continue;
    options.push_back({.commands = std::move(commands),
                       .label = "Board the dirigible",
                       .about = "To land it, select the dirigible and then a tile beside it."});
    break;
  }
}

}  // namespace

std::vector<PlaceId> objectives_near(const Sketch& sketch, PlaceId tile) {
  std::vector<PlaceId> tiles;
  for (const Building& each : sketch.known().memory().buildings) {
    if (known_objective(sketch.state(), sketch.seat(), each.place) != nullptr)
      tiles.push_back(each.place);
  }
  keep_nearest(sketch.data().grid, tile, 2, tiles);
  return tiles;
}

// What its kind is for is always listed. The rest is listed only when it can be done, and what
// only saves or makes supply when its home is short.
void add_tasks(const Sketch& sketch, const Unit& unit, std::vector<Option>& options) {
  const Data& data = sketch.data();
  const auto add_if_legal = [&](Option option) {
    if (option.unavailable.empty()) options.push_back(std::move(option));
  };
  if (unit.kind == Kind::kSettler) options.push_back(founding_option(sketch, unit));
  const Province* home = province_of(sketch.state(), unit.owner, unit.home);
  const bool is_short = home != nullptr && supply_of(data, sketch.state(), *home).spare() <= 0;
  if (data.kinds[unit.kind].damage > 0 && !unit.is_watching) {
    options.push_back(offer(sketch, order(kWatch, unit.id), "Watch",
                            "Holds its points, to fire at the first enemy that it sees move within "
                            "range. It stays on watch until it has another order."));
  }
  if (!is_civilian(unit.kind) && !data.battle) {
    add_if_legal(offer(sketch, order(kExplore, unit.id), "Explore",
                       "It chooses its own way each turn, until it meets a threat."));
  }
  for (const PlaceId tile :
       is_soldier(unit.kind) ? objectives_near(sketch, unit.place) : std::vector<PlaceId>()) {
    add_if_legal(offer(sketch, order(kMarch, unit.id, tile),
                       "March on " + objective_name(sketch.state(), sketch.known().memory(), tile),
                       "It goes there by itself, and fires as it can."));
  }
  add_special_tasks(sketch, unit, options);
  if (unit.kind == Kind::kWorker || !data.kinds[Kind::kExtractor].needs_worker)
    add_extractors(sketch, unit, options);
  if (unit.kind == Kind::kWorker) {
    options.push_back(farm_option(sketch, unit));
    options.push_back(offer(sketch, order(kProspect, unit.id), "Prospect",
                            "Finds this region's hidden deposits. Uses all its move points."));
  } else if (is_short) {
    add_if_legal(farm_option(sketch, unit));
  }
  add_help(sketch, unit, options);
  const std::size_t first_minor = options.size();
  add_if_legal(offer(sketch, order(kCancel, unit.id), "Cancel its orders"));
  add_if_legal(offer(sketch, order(kRehome, unit.id), "Make this region its home",
                     "It will draw its supply here."));
  if (is_short || unit.activity != Activity::kActive)
    add_if_legal(switch_option(sketch, unit.id, unit.kind, unit.activity));
  if (options.empty())
    options.push_back({.label = "Move", .unavailable = "It has no move points left."});
  for (Option& option : std::span(options).subspan(first_minor)) option.keeps_selection = true;
}

}  // namespace redoubt::frontier
