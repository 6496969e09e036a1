#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/save.hpp"
#include "server/rules/saved_row.hpp"

namespace redoubt::frontier {
namespace {

constexpr std::int64_t kAnyCount = 2'000'000;

class Cells : public SavedRow {
 public:
  Cells(const Data& data, const Table& table, std::size_t row)
      : SavedRow(table, row, data.seats, data.grid.size()) {}

  int count(std::int64_t most = kAnyCount) { return static_cast<int>(within(0, most)); }
  Kind kind() { return below<Kind>(kKindKeys.size()); }
};

std::shared_ptr<const Land> read_land(const Data& data, const Save& save, std::int64_t seed) {
  if (save.texts.size() > data.grid.size()) throw DamagedSave("There are more regions than tiles.");
  Land land{.grid = data.grid, .seed = seed};
  land.names.insert(land.names.end(), save.texts.begin(), save.texts.end());
  const Table& table = save.table("places");
  for (const PlaceId tile : data.grid.tiles()) {
    Cells cells(data, table, index_of(tile));
    cells.seat_or_none();
    land.terrain.push_back(cells.below<Terrain>(kTerrainKeys.size()));
    land.regions.push_back(cells.below<RegionId>(land.names.size()));
    if (const std::int64_t resource = cells.within(-1, std::ssize(kResources) - 1); resource >= 0)
      land.deposits.push_back({tile, static_cast<Resource>(resource), cells.flag()});
  }
  return std::make_shared<const Land>(std::move(land));
}

void read_pieces(const Data& data, const Save& save, State& state) {
  const Table& table = save.table("pieces");
  for (std::uint32_t row = 0; row < table.rows(); ++row) {
    if (table.cell(row, 2, -1, kAnyCount) == -1) continue;
    Cells cells(data, table, row);
    const Kind kind = cells.kind();
    const Seat owner = cells.seat();
    const PlaceId place = cells.place();
    const int health = cells.count();
    const auto activity = cells.below<Activity>(3);
    const int work_left = cells.count(data.kinds[kind].work);
    if (!is_unit(kind)) {
      state.buildings.push_back({place, kind, owner, work_left, health, activity, 0, row});
      continue;
    }
    const auto id = static_cast<PieceId>(cells.within(kFirstUnit, kFirstUnit + kAnyCount));
    state.units.push_back({id,
                           kind,
                           owner,
                           place,
                           health,
                           cells.count(),
                           cells.count(),
                           cells.place(),
                           activity,
                           cells.flag(),
                           cells.place_or_none(),
                           {},
                           row});
  }
  const Table& routes = save.table("routes");
  for (std::size_t row = 0; row < routes.rows(); ++row) {
    Cells cells(data, routes, row);
    const auto wanted = cells.below<std::uint32_t>(table.rows());
    const auto unit = std::ranges::lower_bound(state.units, wanted, {}, &Unit::row);
    if (unit == state.units.end() || unit->row != wanted) throw DamagedSave("A route has no unit.");
    unit->route.push_back(cells.place());
  }
  std::ranges::sort(state.units, {},
                    [](const Unit& unit) { return std::pair(unit.owner, unit.id); });
  std::ranges::sort(state.buildings, {}, &Building::place);
}

void read_provinces(const Data& data, const Save& save, State& state) {
  const Table& table = save.table("provinces");
  for (std::size_t row = 0; row < table.rows(); ++row) {
    Cells cells(data, table, row);
    Province province{cells.place(), cells.seat(), {cells.count(), cells.count()}};
    for (const Upgrade upgrade : kUpgrades)
      province.levels[index_of(upgrade)] = cells.count(data.upgrades[upgrade].most);
    province.trained = cells.count();
    for (std::int64_t queue = cells.within(0, kSeeds); queue > 0; queue /= kQueueBase) {
      const std::int64_t kind = queue % kQueueBase - 1;
      if (kind < 0 || kind >= std::ssize(kUnitKinds)) throw DamagedSave("A trainee has no kind.");
      province.queue.insert(province.queue.begin(), static_cast<Kind>(kind));
    }
    state.provinces.push_back(std::move(province));
  }
  const Table& exchanges = save.table("exchanges");
  for (std::size_t row = 0; row < exchanges.rows(); ++row) {
    Cells cells(data, exchanges, row);
    Province* sender = province_at(state, cells.place());
    if (sender == nullptr) throw DamagedSave("An exchange has no sender.");
    sender->exchanges.push_back({cells.place(), cells.below<Resource>(kResources.size()),
                                 cells.count(kMostOrdered), cells.count(kMostOrdered)});
  }
}

Memory read_memory(const Data& data, const Save& save, std::size_t seat, std::size_t regions) {
  Memory memory{PlaceSet(data.grid.size()), PlaceSet(data.grid.size())};
  memory.units_raised = Cells(data, save.table("seats"), seat).below<std::uint32_t>(kAnyCount);
  const std::size_t words = words_for(data.grid);
  for (std::size_t word = 0; word < words; ++word) {
    Cells cells(data, save.table("fog"), seat * words + word);
    const std::size_t tiles = std::min(kTilesAWord, data.grid.size() - word * kTilesAWord);
    for (PlaceSet* set : {&memory.explored, &memory.sight}) {
      const auto bits = cells.below<std::uint32_t>(std::size_t{1} << tiles);
      for (std::size_t bit = 0; bit < tiles; ++bit) {
        if ((bits >> bit & 1) != 0) set->add(static_cast<PlaceId>(word * kTilesAWord + bit));
      }
    }
  }
  for (std::size_t region = 0; region < regions; ++region) {
    Cells cells(data, save.table("notes"), seat * regions + region);
    memory.regions.push_back({cells.seat_or_none(), cells.flag()});
  }
  return memory;
}

}  // namespace

State state_of(const Data& data, const Save& save) {
  Cells turn(data, save.table("turn"), 0);
  State state{.round = static_cast<std::uint32_t>(turn.within(1, data.rounds)),
              .seat = turn.seat(),
              .lists = turn.count(data.lists_a_turn - 1),
              .weather = turn.below<Weather>(kWeatherKeys.size()),
              .is_over = turn.flag(),
              .out = turn.below<std::uint32_t>((std::size_t{1} << data.seats) - 1)};
  state.land = read_land(data, save, turn.within(-1, kSeeds - 1));
  read_pieces(data, save, state);
  read_provinces(data, save, state);
  for (std::size_t seat = 0; seat < data.seats; ++seat)
    state.memories.push_back(read_memory(data, save, seat, state.land->names.size()));
  const Table& sightings = save.table("sightings");
  for (std::size_t row = 0; row < sightings.rows(); ++row) {
    Cells cells(data, sightings, row);
    auto& remembered = state.memories[cells.seat()].buildings;
    remembered.push_back({cells.place(),
                          cells.kind(),
                          cells.seat(),
                          cells.count(),
                          cells.count(),
                          {},
                          cells.below<std::uint32_t>(data.rounds + 1)});
  }
  // The rules follow a unit to its home and a building to its centre without checking.
  if (const auto fault = broken_rule(data, state)) throw DamagedSave(*fault);
  return state;
}

}  // namespace redoubt::frontier
