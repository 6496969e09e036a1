#include "server/games/invasion/victory.hpp"

#include <fmt/format.h>

#include "server/games/invasion/supply.hpp"

namespace redoubt::invasion {
namespace {

std::int64_t score_of(const Data& data, const State& state, const Field& field, Seat side) {
  if (side == kDefender) return 0;
  const PlaceSet held = held_by(data, field, side);
  return data.city_points * static_cast<std::int64_t>((held & data.cities).size()) +
         data.resource_points * static_cast<std::int64_t>((held & data.resources).size()) +
         data.laser_points * std::int64_t{state.lasers_destroyed[index_of(side)]};
}

std::string ranking(const Data& data, const Result& result) {
  std::vector<Seat> ranked = result.winners;
  std::ranges::stable_sort(ranked, std::greater{},
                           [&](Seat side) { return result.scores[index_of(side)]; });
  std::vector<std::string> entries;
  entries.reserve(ranked.size());
  for (const Seat side : ranked) {
    entries.push_back(fmt::format("{} {}", data.name(side), result.scores[index_of(side)]));
  }
  return fmt::format("{}", fmt::join(entries, ", "));
}

}  // namespace

int supplied_cities(const Data& data, const Field& field) {
  std::size_t cities = 0;
  for (const Seat side : data.sides.ids()) {
    if (side != kDefender) cities += (supplied_places(data, field, side) & data.cities).size();
  }
  return static_cast<int>(cities);
}

bool all_invaders_defeated(const Data& data, const State& state) {
  return std::ranges::all_of(state.pieces, [&](const Piece& piece) {
    return piece.side == kDefender || piece.place == data.sides[piece.side].fallen;
  });
}

std::optional<Team> winner_after_turn(const Data& data, const State& state, const Field& field) {
  if (all_invaders_defeated(data, state)) return Team::kDefence;
  if (state.turn != kDefender) return std::nullopt;
  if (supplied_cities(data, field) >= data.cities_to_win) return Team::kInvaders;
  if (std::cmp_equal(state.round, data.rounds)) return Team::kDefence;
  return std::nullopt;
}

Result result_of(const Data& data, const State& state) {
  const Field field = field_of(data, state);
  Result result{key_of(state.winner)};
  for (const Seat side : data.sides.ids()) {
    if (team_of(side) == state.winner) result.winners.push_back(side);
    result.scores.push_back(score_of(data, state, field, side));
  }
  const int cities = supplied_cities(data, field);
  if (state.winner == Team::kInvaders && result.winners.size() == 1) {
    result.text = fmt::format("{} wins, holding {} of {} cities.", data.name(result.winners[0]),
                              cities, data.cities.size());
  } else if (state.winner == Team::kInvaders) {
    result.text = fmt::format("The invaders win, holding {} of {} cities. Points: {}.", cities,
                              data.cities.size(), ranking(data, result));
  } else if (all_invaders_defeated(data, state)) {
    result.text = fmt::format("{} wins: no invader is left.", data.name(kDefender));
  } else {
    result.text = fmt::format("{} wins: time is up, and the invaders hold {} of the {} they need.",
                              data.name(kDefender), cities, data.cities_to_win);
  }
  return result;
}

}  // namespace redoubt::invasion
