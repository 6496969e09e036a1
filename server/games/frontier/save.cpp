#include "server/games/frontier/save.hpp"

namespace redoubt::frontier {
namespace {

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

}  // namespace redoubt::frontier
