#include "server/games/frontier/save.hpp"

namespace redoubt::frontier {
namespace {

void write_places(const State& state, Table& table) {
  const Land& land = *state.land;
  const auto holders = holders_of(state);
  table.for_rows(land.grid.size());
  auto deposit = land.deposits.begin();
  for (const PlaceId tile : land.grid.tiles()) {
    const bool has_deposit = deposit != land.deposits.end() && deposit->place == tile;
    table.add(cell_of(holders[land.regions[tile]]), land.terrain[tile], land.regions[tile],
              has_deposit ? static_cast<int>(deposit->resource) : -1,
              has_deposit && deposit->is_hidden, has_deposit ? deposit->level : 0);
    if (has_deposit) ++deposit;
  }
}

using PieceRow = std::array<std::int64_t, 22>;

template <class... Cell>
PieceRow piece_row(Cell... cells) {
  return {static_cast<std::int64_t>(cells)...};
}

PieceRow unit_row(const Unit& unit, PlaceId place) {
  return piece_row(unit.kind, cell_of(unit.owner), place, unit.health, unit.activity, 0, unit.id,
                   unit.experience, unit.points, cell_of(unit.home), unit.is_watching,
                   cell_of(unit.site), unit.kit, unit.spotted_by, unit.stress, unit.morale,
                   unit.fired_from, cell_of(unit.fired_by), unit.task, cell_of(unit.target),
                   unit.allowance, unit.carrier);
}

void write_pieces(const State& state, Save& save) {
  std::vector<PieceRow> rows;
  const auto row = [&](std::size_t index) -> PieceRow& {
    if (index >= rows.size()) rows.resize(index + 1, piece_row(0, -1, -1));
    return rows[index];
  };
  for (const Unit& unit : state.units) {
    row(unit.row) = unit_row(unit, unit.place);
    for (const PlaceId tile : unit.route) save.tables["routes"].add(unit.row, tile);
  }
  for (const Unit& unit : state.passengers)
    row(unit.row) = unit_row(unit, unit_of(state, unit.owner, unit.carrier)->place);
  for (const Building& each : state.buildings) {
    row(each.row) =
        piece_row(each.kind, cell_of(each.owner), each.place, each.garrison, each.activity,
                  each.work_left, 0, 0, 0, -1, 0, -1, each.level, each.has_fired);
  }
  for (const Trap& each : state.traps) {
    row(each.row) = piece_row(Kind::kTrap, each.owner, each.place, 0, 0, 0, 0, 0, 0, -1, 0, -1, 0,
                              each.known_by);
  }
  Table& table = save.tables["pieces"].for_rows(rows.size());
  for (const PieceRow& each : rows) std::apply([&](auto... cells) { table.add(cells...); }, each);
}

void write_provinces(const State& state, Save& save) {
  for (const Province& each : state.provinces) {
    save.tables["provinces"].add(each.centre, each.owner, each.stock.timber, each.stock.ore,
                                 each.levels[0], each.levels[1], each.levels[2], each.trained, 0,
                                 each.stock.copper, each.farm_cap, each.is_capital,
                                 cell_of(each.rally));
    for (const Trainee& trainee : each.queue) {
      save.tables["trainees"].add(each.centre, trainee.kind, trainee.kit, trainee.paid.timber,
                                  trainee.paid.ore, trainee.paid.copper);
    }
    for (const auto& [to, resource, ordered, sent] : each.exchanges)
      save.tables["exchanges"].add(each.centre, to, resource, ordered, sent);
  }
}

void write_memory(const State& state, Seat seat, Save& save) {
  const Memory& memory = state.memories[seat];
  save.tables["seats"].add(memory.units_raised, state.factions[seat]);
  for (const PlaceId tile : memory.heard) save.tables["heard"].add(seat, tile);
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
  for (const auto& [holder, is_prospected, has_camp] : memory.regions)
    notes.add(cell_of(holder), is_prospected, has_camp);
  for (const Building& each : memory.buildings) {
    save.tables["sightings"].add(seat, each.place, each.kind, cell_of(each.owner), each.work_left,
                                 each.garrison, each.seen_round, each.level);
  }
}

}  // namespace

Save save_of(const State& state) {
  Save save;
  save.texts.assign(state.land->names.begin() + 1, state.land->names.end());
  save.tables["turn"].add(state.round, state.seat, state.lists, state.weather, state.is_over,
                          state.out, state.land->seed, state.is_mustering, state.prevailing);
  write_places(state, save.tables["places"]);
  write_pieces(state, save);
  write_provinces(state, save);
  for (const Seat seat : state.memories.ids()) write_memory(state, seat, save);
  return save;
}

}  // namespace redoubt::frontier
