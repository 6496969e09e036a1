#include "server/games/frontier/save.hpp"

#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/invariants.hpp"

namespace redoubt::frontier {
namespace {

constexpr std::size_t kTilesAWord = 32;
constexpr std::int64_t kQueueBase = 10;
constexpr std::int64_t kAnyCount = 2'000'000;

std::size_t words_for(const HexGrid& grid) { return (grid.size() + kTilesAWord - 1) / kTilesAWord; }

void write_places(const State& state, Table& table) {
  const Land& land = *state.land;
  IdVector<RegionId, Seat> holders(land.names.size(), kNobody);
  for (const Province& each : state.provinces) holders[state.region_of(each.centre)] = each.owner;
  table.for_rows(land.grid.size());
  auto deposit = land.deposits.begin();
  for (const PlaceId tile : land.grid.tiles()) {
    const bool has_deposit = deposit != land.deposits.end() && deposit->place == tile;
    table.add(cell_of(holders[land.regions[tile]]), land.terrain[tile], land.regions[tile],
              has_deposit ? static_cast<int>(deposit->resource) : -1,
              has_deposit && deposit->is_hidden);
    if (has_deposit) ++deposit;
  }
}

void write_pieces(const State& state, Save& save) {
  std::vector<std::pair<const Unit*, const Building*>> rows;
  const auto row = [&](std::size_t index) -> auto& {
    if (index >= rows.size()) rows.resize(index + 1);
    return rows[index];
  };
  for (const Unit& unit : state.units) row(unit.row).first = &unit;
  for (const Building& building : state.buildings) row(building.row).second = &building;
  Table& table = save.tables["pieces"].for_rows(rows.size());
  for (const auto& [unit, building] : rows) {
    if (unit != nullptr) {
      table.add(unit->kind, unit->owner, unit->place, unit->health, unit->activity, 0, unit->id,
                unit->experience, unit->points, unit->home, unit->is_watching, cell_of(unit->site));
      for (const PlaceId tile : unit->route) save.tables["routes"].add(unit->row, tile);
    } else if (building != nullptr) {
      table.add(building->kind, building->owner, building->place, building->garrison,
                building->activity, building->work_left, 0, 0, 0, -1, 0, -1);
    } else {
      table.add(0, -1, -1, 0, 0, 0, 0, 0, 0, -1, 0, -1);
    }
  }
}

void write_provinces(const State& state, Save& save) {
  for (const Province& each : state.provinces) {
    std::int64_t queue = 0;
    for (const Kind kind : each.queue) queue = queue * kQueueBase + index_of(kind) + 1;
    save.tables["provinces"].add(each.centre, each.owner, each.stock.timber, each.stock.ore,
                                 each.levels[0], each.levels[1], each.levels[2], each.trained,
                                 queue);
    for (const auto& [to, resource, ordered, sent] : each.exchanges)
      save.tables["exchanges"].add(each.centre, to, resource, ordered, sent);
  }
}

void write_memory(const State& state, Seat seat, Save& save) {
  const Memory& memory = state.memories[seat];
  save.tables["seats"].add(memory.units_raised);
  const auto as_words = [&](const PlaceSet& tiles) {
    std::vector<std::uint32_t> words(words_for(state.land->grid));
    for (const PlaceId tile : tiles)
      words[index_of(tile) / kTilesAWord] |= 1U << index_of(tile) % kTilesAWord;
    return words;
  };
  const auto explored = as_words(memory.explored);
  const auto sight = as_words(memory.sight);
  Table& fog = save.tables["fog"];
  for (std::size_t word = 0; word < sight.size(); ++word) fog.add(explored[word], sight[word]);
  Table& notes = save.tables["notes"];
  for (const auto& [holder, is_prospected] : memory.regions)
    notes.add(cell_of(holder), is_prospected);
  for (const Building& each : memory.buildings) {
    save.tables["sightings"].add(seat, each.place, each.kind, each.owner, each.work_left,
                                 each.garrison, each.seen_round);
  }
}

/// Reads one row's cells from left to right.
class Cells {
 public:
  Cells(const Data& data, const Table& table, std::size_t row)
      : data_(data), table_(table), row_(row) {}

  std::int64_t within(std::int64_t least, std::int64_t most) {
    return table_.cell(row_, column_++, least, most);
  }
  template <class Value>
  Value below(std::size_t count) {
    return table_.below<Value>(row_, column_++, count);
  }
  int count(std::int64_t most = kAnyCount) { return static_cast<int>(within(0, most)); }
  bool flag() { return count(1) != 0; }
  Kind kind() { return below<Kind>(kKindKeys.size()); }
  Seat seat() { return below<Seat>(data_.seats); }
  PlaceId tile() { return below<PlaceId>(data_.grid.size()); }
  Seat seat_or_none() { return static_cast<Seat>(within(-1, std::int64_t(data_.seats) - 1)); }
  PlaceId tile_or_none() {
    return static_cast<PlaceId>(within(-1, std::int64_t(data_.grid.size()) - 1));
  }

 private:
  const Data& data_;
  const Table& table_;
  std::size_t row_;
  std::size_t column_ = 0;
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
    const PlaceId place = cells.tile();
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
                           cells.tile(),
                           activity,
                           cells.flag(),
                           cells.tile_or_none(),
                           {},
                           row});
  }
  const Table& routes = save.table("routes");
  for (std::size_t row = 0; row < routes.rows(); ++row) {
    Cells cells(data, routes, row);
    const auto wanted = cells.below<std::uint32_t>(table.rows());
    const auto unit = std::ranges::lower_bound(state.units, wanted, {}, &Unit::row);
    if (unit == state.units.end() || unit->row != wanted) throw DamagedSave("A route has no unit.");
    unit->route.push_back(cells.tile());
  }
  std::ranges::sort(state.units, {},
                    [](const Unit& unit) { return std::pair(unit.owner, unit.id); });
  std::ranges::sort(state.buildings, {}, &Building::place);
}

void read_provinces(const Data& data, const Save& save, State& state) {
  const Table& table = save.table("provinces");
  for (std::size_t row = 0; row < table.rows(); ++row) {
    Cells cells(data, table, row);
    Province province{cells.tile(), cells.seat(), {cells.count(), cells.count()}};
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
    Province* sender = province_at(state, cells.tile());
    if (sender == nullptr) throw DamagedSave("An exchange has no sender.");
    sender->exchanges.push_back({cells.tile(), cells.below<Resource>(kResources.size()),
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

Save save_of(const State& state) {
  Save save;
  save.texts.assign(state.land->names.begin() + 1, state.land->names.end());
  save.tables["turn"].add(state.round, state.seat, state.lists, state.weather, state.is_over,
                          state.out, state.land->seed);
  write_places(state, save.tables["places"]);
  write_pieces(state, save);
  write_provinces(state, save);
  for (const Seat seat : state.memories.ids()) write_memory(state, seat, save);
  return save;
}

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
    remembered.push_back({cells.tile(),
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
