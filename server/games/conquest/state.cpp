#include "server/games/conquest/state.hpp"

#include "server/rules/saved_row.hpp"

namespace redoubt::conquest {
namespace {

constexpr Armies kMostArmies = 1'000'000'000'000;

/// Gives hidden land to each side until it has as much as it is known to have: first what it was
/// last seen to hold, then what lies beside its land, then any.
class HiddenLand {
 public:
  HiddenLand(const Data& data, const Knowledge& known, Holdings& places)
      : data_(data), places_(places), free_(data.land - known.sight), missing_(known.land) {
    for (const PlaceId place : data.passable - known.sight) places[place].owner = kNobody;
    for (const PlaceId place : data.land & known.sight) {
      if (is_player(places[place].owner)) settled_.push_back(place);
    }
    for (const PlaceId place : settled_) --missing_[places[place].owner];
    for (const Memory& memory : known.memories) give(memory.place, memory.holding.owner);
  }

  void share_out(Random& random) {
    std::vector<PlaceId> anywhere;
    for (const PlaceId place : free_) anywhere.push_back(place);
    random.shuffle(anywhere);
    spread();
    for (const Seat seat : missing_.ids()) {
      for (; missing_[seat] > 0 && !anywhere.empty(); anywhere.pop_back()) {
        give(anywhere.back(), seat);
        spread();
      }
    }
  }

 private:
  void give(PlaceId place, Seat seat) {
    if (!free_.has(place) || !is_player(seat) || missing_[seat] == 0) return;
    places_[place].owner = seat;
    places_[place].armies = std::max<Armies>(places_[place].armies, 1);
    free_.remove(place);
    --missing_[seat];
    settled_.push_back(place);
  }

  void spread() {
    for (; spread_from_ < settled_.size(); ++spread_from_) {
      const PlaceId place = settled_[spread_from_];
      for (const PlaceId next : data_.graph.links(place)) give(next, places_[place].owner);
    }
  }

  const Data& data_;
  Holdings& places_;
  PlaceSet free_;
  IdVector<Seat, int> missing_;
  std::vector<PlaceId> settled_;
  std::size_t spread_from_ = 0;
};

}  // namespace

Holdings first_holdings(const Data& data) {
  Holdings places(data.graph.size());
  for (const PlaceId place : data.passable)
    places[place].armies = data.land.has(place) ? data.neutral_armies : data.sea_armies;
  return places;
}

IdVector<Seat, int> land_counts(const Data& data, const Holdings& places) {
  IdVector<Seat, int> counts(data.seats);
  for (const PlaceId place : data.land) {
    if (is_player(places[place].owner)) ++counts[places[place].owner];
  }
  return counts;
}

Armies income_of(const Data& data, const Holdings& places, Seat seat) {
  Armies income = data.income;
  for (const Region& region : data.regions) {
    if (std::ranges::all_of(region.places, [&](PlaceId at) { return places[at].owner == seat; }))
      income += region.bonus;
  }
  return income;
}

PlaceSet sight_of(const Data& data, const Holdings& places, Seat viewer) {
  if (!data.fog || viewer == kReferee) return data.passable;
  return data.graph.around(data.graph.where(
      [&](PlaceId place) { return data.are_allies(places[place].owner, viewer); }));
}

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer) {
  Knowledge known{.viewer = viewer,
                  .round = state.round,
                  .places = first_holdings(data),
                  .sight = sight_of(data, state.places, state.is_over ? kReferee : viewer),
                  .land = land_counts(data, state.places)};
  for (const PlaceId place : known.sight) known.places[place] = state.places[place];
  if (!is_player(viewer)) return known;
  if (known.land[viewer] > 0) known.income = income_of(data, state.places, viewer);
  for (const Memory& memory : state.memories) {
    if (memory.team != data.team_of(viewer) || known.sight.has(memory.place)) continue;
    known.memories.push_back(memory);
    known.places[memory.place] = memory.holding;
  }
  return known;
}

State guess_state(const Data& data, const Knowledge& known, Random& random) {
  State state{known.round, false, known.places, known.memories};
  HiddenLand(data, known, state.places).share_out(random);
  return state;
}

Save save_of(const State& state) {
  Save save;
  save.tables["round"].add(state.round, state.is_over);
  Table& places = save.tables["places"].for_rows(state.places.size());
  Table& pieces = save.tables["pieces"].for_rows(state.places.size());
  for (const PlaceId place : state.places.ids()) {
    const auto [owner, armies] = state.places[place];
    places.add(cell_of(owner));
    pieces.add(0, cell_of(owner), cell_of(armies > 0 ? place : kNowhere), armies);
  }
  for (const auto& [team, place, holding, round] : state.memories)
    save.tables["memories"].add(team, place, cell_of(holding.owner), holding.armies, round);
  return save;
}

State state_of(const Data& data, const Save& save) {
  const auto row_of = [&](std::string_view table, std::size_t row) {
    return SavedRow(save.table(table), row, data.seats, data.graph.size());
  };
  const auto round_in = [&](SavedRow& row) {
    return static_cast<std::uint32_t>(row.within(1, data.rounds));
  };
  SavedRow head = row_of("round", 0);
  State state{round_in(head), head.flag()};
  const Table& pieces = save.table("pieces");
  for (std::size_t row = 0; row < data.graph.size(); ++row)
    state.places.push_back(
        {row_of("places", row).seat_or_none(), pieces.cell(row, 3, 0, kMostArmies)});
  for (std::size_t at = 0; at < save.table("memories").rows(); ++at) {
    SavedRow row = row_of("memories", at);
    state.memories.push_back({row.below<std::uint32_t>(data.teams()),
                              row.place(),
                              {row.seat_or_none(), row.within(0, kMostArmies)},
                              round_in(row)});
  }
  return state;
}

std::optional<std::string> broken_rule(const Data& data, const State& state) {
  const IdVector<Seat, int> land = land_counts(data, state.places);
  for (const PlaceId place : data.graph.places()) {
    const auto [owner, armies] = state.places[place];
    if (!data.passable.has(place) && state.places[place] != Holding{})
      return data.names[place] + " is impassable, but is occupied";
    if (owner != kNobody && armies == 0) return data.names[place] + " is held with no army";
    if (owner != kNobody && land[owner] == 0)
      return data.names[place] + " is held by a side that is out";
  }
  return std::nullopt;
}

}  // namespace redoubt::conquest
