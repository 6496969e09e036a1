#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/save.hpp"
#include "server/rules/saved_row.hpp"

namespace redoubt::frontier {
namespace {

constexpr std::int64_t kAnyCount = 2'000'000;
constexpr std::int64_t kMostLevel = 9;

bool is_first_version(const Save& save) { return save.version == 1; }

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
    if (const std::int64_t resource = cells.within(-1, std::ssize(kResources) - 1); resource >= 0) {
      land.deposits.push_back({tile, static_cast<Resource>(resource), cells.flag(),
                               is_first_version(save) ? 1 : cells.number(1, kMostLevel)});
    }
  }
  return std::make_shared<const Land>(std::move(land));
}

void read_unit_cells(const Save& save, Cells& cells, Unit& unit) {
  unit.id = static_cast<PieceId>(cells.within(kFirstUnit, kFirstUnit + kAnyCount));
  unit.experience = cells.count();
  unit.points = cells.count();
  unit.home = cells.place_or_none();
  unit.is_watching = cells.flag();
  unit.site = cells.place_or_none();
  if (is_first_version(save)) return;
  unit.kit = cells.below<Kit>(kKitKeys.size());
  unit.spotted_by = static_cast<SeatBits>(cells.count(kAllSeats));
  unit.stress = cells.count();
  unit.morale = cells.below<Morale>(kMoraleKeys.size());
  unit.fired_from = cells.number(-1, 5);
  unit.fired_by = cells.seat_or_none();
  unit.task = cells.below<Task>(index_of(Task::kRally) + 1);
  unit.target = cells.place_or_none();
  unit.allowance = cells.count();
  unit.carrier = static_cast<PieceId>(cells.within(0, kFirstUnit + kAnyCount));
}

void read_piece(const Data& data, const Save& save, std::uint32_t row, State& state) {
  constexpr std::size_t kLevelColumn = 12;
  const Table& table = save.table("pieces");
  Cells cells(data, table, row);
  const Kind kind = cells.kind();
  const Seat owner = cells.seat_or_none();
  const PlaceId place = cells.place();
  const int health = cells.count();
  const auto activity = cells.below<Activity>(index_of(Activity::kUnskilled) + 1);
  const int work_left = cells.count(data.kinds[kind].work);
  if (is_unit(kind)) {
    Unit unit{{}, kind, owner, place, health};
    unit.activity = activity;
    unit.row = row;
    read_unit_cells(save, cells, unit);
    if (unit.carrier != PieceId{}) unit.place = kNowhere;
    (unit.place == kNowhere ? state.passengers : state.units).push_back(std::move(unit));
  } else if (kind == Kind::kTrap) {
    state.traps.push_back(
        {place, owner, table.below<SeatBits>(row, kLevelColumn + 1, kAllSeats + 1), row});
  } else {
    Building& building = state.buildings.emplace_back(
        Building{place, kind, owner, work_left, health, activity, 0, row});
    if (is_first_version(save)) return;
    building.level = static_cast<int>(table.cell(row, kLevelColumn, 1, kMostLevel));
    building.has_fired = table.cell(row, kLevelColumn + 1, 0, 1) != 0;
  }
}

void read_pieces(const Data& data, const Save& save, State& state) {
  const Table& table = save.table("pieces");
  for (std::uint32_t row = 0; row < table.rows(); ++row) {
    if (table.cell(row, 2, -1, kAnyCount) != -1) read_piece(data, save, row, state);
  }
  const Table& routes = save.table("routes");
  for (std::size_t row = 0; row < routes.rows(); ++row) {
    Cells cells(data, routes, row);
    const auto wanted = cells.below<std::uint32_t>(table.rows());
    const auto unit = std::ranges::lower_bound(state.units, wanted, {}, &Unit::row);
    if (unit == state.units.end() || unit->row != wanted) throw DamagedSave("A route has no unit.");
    unit->route.push_back(cells.place());
    if (is_first_version(save)) unit->allowance = Unit::allowance_for(unit->route.size());
  }
  for (auto* units : {&state.units, &state.passengers})
    std::ranges::sort(*units, {}, [](const Unit& unit) { return std::pair(unit.owner, unit.id); });
  std::ranges::sort(state.traps, {}, &Trap::place);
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
    for (std::int64_t queue = cells.within(0, kSeeds); queue > 0; queue /= 10) {
      const auto kind = static_cast<Kind>(queue % 10 - 1);
      if (kind >= Kind::kCentre) throw DamagedSave("A trainee has no kind.");
      province.queue.insert(province.queue.begin(), {{kind}, data.kinds[kind].cost});
    }
    province.farm_cap = data.upgrades[Upgrade::kFields].base;
    if (!is_first_version(save)) {
      province.stock.copper = cells.count();
      province.farm_cap = cells.count();
      province.is_capital = cells.flag();
      province.rally = cells.place_or_none();
    }
    state.provinces.push_back(std::move(province));
  }
  const Table& trainees = save.table("trainees");
  for (std::size_t row = 0; row < trainees.rows(); ++row) {
    Cells cells(data, trainees, row);
    Province* province = province_at(state, cells.place());
    if (province == nullptr) throw DamagedSave("A trainee has no centre.");
    province->queue.push_back({{cells.kind(), cells.below<Kit>(kKitKeys.size())},
                               {cells.count(), cells.count(), cells.count()}});
  }
  const Table& exchanges = save.table("exchanges");
  for (std::size_t row = 0; row < exchanges.rows(); ++row) {
    Cells cells(data, exchanges, row);
    Province* sender = province_at(state, cells.place());
    if (sender == nullptr) throw DamagedSave("An exchange has no sender.");
    sender->exchanges.push_back({cells.place(), cells.below<Resource>(kResourceKeys.size()),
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
    memory.regions.push_back(
        {cells.seat_or_none(), cells.flag(), !is_first_version(save) && cells.flag()});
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
  state.factions.resize(data.seats);
  if (!is_first_version(save)) {
    state.is_mustering = turn.flag();
    state.prevailing = turn.below<Weather>(kWeatherKeys.size());
    for (const Seat seat : state.factions.ids())
      state.factions[seat] =
          save.table("seats").below<int>(index_of(seat), 1, data.factions.size());
  }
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
                          cells.seat_or_none(),
                          cells.count(),
                          cells.count(),
                          {},
                          cells.below<std::uint32_t>(data.rounds + 1),
                          0,
                          is_first_version(save) ? 1 : cells.number(1, kMostLevel)});
  }
  const Table& heard = save.table("heard");
  for (std::size_t row = 0; row < heard.rows(); ++row) {
    Cells cells(data, heard, row);
    Memory& memory = state.memories[cells.seat()];
    memory.heard.push_back(cells.place());
  }
  // The rules follow a unit to its home and a building to its centre without checking.
  if (const auto fault = broken_rule(data, state)) throw DamagedSave(*fault);
  return state;
}

}  // namespace redoubt::frontier
