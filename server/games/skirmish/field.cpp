#include "server/games/skirmish/field.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::skirmish {

Field read_field(const GameSource& source, pb::Catalogue& catalogue) {
  source.allow_only({"rounds", "moves_a_turn", "stack_limit", "units_a_territory", "sides"});
  constexpr int kMostRounds = 1'000'000;
  Field field{Graph(source.board())};
  field.rounds = static_cast<std::uint32_t>(
      source.offer({"rounds", "Rounds", "How long the match lasts.", 1, kMostRounds,
                    top_number(source, "rounds", 1, kMostRounds)},
                   catalogue));
  field.moves_a_turn = static_cast<std::size_t>(top_number(source, "moves_a_turn", 1, 1000));
  field.stack_limit = top_number(source, "stack_limit", 1, 100);
  const auto units =
      static_cast<std::size_t>(top_number(source, "units_a_territory", 1, field.stack_limit));

  const auto& places = source.board().places();
  for (const pb::BoardPlace& place : places) field.names.push_back(place.name());
  add_sides(source, 2, catalogue);
  for (const pb::Side& side : catalogue.sides()) {
    field.first_units.push_back(static_cast<std::uint32_t>(field.starts.size()));
    for (const PlaceId place : field.graph.places()) {
      if (name_key(places[static_cast<int>(index_of(place))].region()) == name_key(side.key()))
        field.starts.insert(field.starts.end(), units, place);
    }
    if (field.starts.size() == field.owners.size()) {
      throw InputError(
          fmt::format("Each side starts in the region of its own name, and the board "
                      "has no region '{}'.",
                      side.key()));
    }
    field.owners.resize(field.starts.size(), static_cast<Seat>(field.seats++));
  }
  field.first_units.push_back(static_cast<std::uint32_t>(field.starts.size()));
  return field;
}

namespace {

PlaceSet sight_of(const Field& field, const State& state, Seat viewer) {
  PlaceSet held(field.graph.size());
  if (index_of(viewer) >= field.seats) return held;
  const std::uint32_t* first = &field.first_units[viewer];
  for (std::uint32_t unit = first[0]; unit < first[1]; ++unit) held.add(state.at[PieceId{unit}]);
  return field.graph.around(held);
}

}  // namespace

Audience onlookers(const Field& field, const State& state, const PlaceSet& places) {
  Audience seats;
  for (const Seat seat : IdRange<Seat>(field.seats)) {
    if (!(sight_of(field, state, seat) & places).empty()) seats = seats | Audience::only(seat);
  }
  return seats;
}

Knowledge knowledge_of(const Field& field, const State& state, Seat viewer) {
  const bool sees_all = viewer == kReferee || is_over(field, state);
  Knowledge known{
      viewer,
      sees_all ? field.graph.where([](PlaceId) { return true; }) : sight_of(field, state, viewer),
      state};
  for (PlaceId& place : known.seen.at) {
    place = known.sight.has(place) ? place : kNowhere;
  }
  return known;
}

IdVector<PlaceId, Seat> holders(const Field& field, const State& state) {
  // Units that are out of sight go to a spare entry, which spares a branch that is hard to predict.
  const auto spare = static_cast<PlaceId>(field.graph.size());
  IdVector<PlaceId, Seat> holder(field.graph.size() + 1, kNobody);
  for (const PieceId unit : state.at.ids())
    holder[std::min(state.at[unit], spare)] = field.owners[unit];
  holder.pop_back();
  return holder;
}

}  // namespace redoubt::skirmish
