#include "server/games/invasion/terrain.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"

namespace redoubt::invasion {
namespace {

[[noreturn]] void reject_board(const pb::Board& board, std::string_view fault) {
  throw InputError(
      fmt::format("Invasion cannot be played on '{}': {}", printable(board.name()), fault));
}

void find_zones(const pb::Board& board, Data& data) {
  PlaceSet claimed = data.territories;
  for (const Seat seat : data.sides.ids()) {
    SideData& side = data.sides[seat];
    side.zones = data.graph.where([&](PlaceId place) {
      return seat != kDefender &&
             name_key(board.places(static_cast<int>(index_of(place))).zone()) == side.key;
    });
    side.open = data.territories | side.zones;
    claimed |= side.zones;
    if (seat != kDefender && (data.graph.around(side.zones) & data.territories).empty()) {
      reject_board(board, fmt::format("it needs a place with zone = \"{}\" that links to a "
                                      "territory.",
                                      side.key));
    }
  }
  for (const PlaceId place : data.graph.places()) {
    if (claimed.has(place)) continue;
    reject_board(
        board,
        fmt::format("{} is a zone of '{}', which is not an invader.", printable(data.name(place)),
                    printable(board.places(static_cast<int>(index_of(place))).zone())));
  }
}

}  // namespace

bool has_mark(const pb::BoardPlace& place, std::string_view mark) {
  return place.terrain() == mark ||
         std::ranges::any_of(place.features(),
                             [&](const pb::Feature& feature) { return feature.kind() == mark; });
}

void remove_absent_invaders(const pb::Board& board, Data& data) {
  IdVector<Seat, SideData> present;
  for (SideData& side : data.sides) {
    const bool has_zone = std::ranges::any_of(board.places(), [&](const pb::BoardPlace& place) {
      return name_key(place.zone()) == side.key;
    });
    if (present.empty() || has_zone) present.push_back(std::move(side));
  }
  if (present.size() < 2) reject_board(board, "it needs a place under [zones] for an invader.");
  data.sides = std::move(present);
}

void survey_board(const pb::Board& board, Data& data) {
  data.graph = Graph(board);
  for (const pb::BoardPlace& place : board.places()) data.place_names.push_back(place.name());
  const auto at = [&](PlaceId place) -> const pb::BoardPlace& {
    return board.places(static_cast<int>(index_of(place)));
  };
  const auto marked = [&](std::string_view mark) {
    return data.graph.where([&](PlaceId place) { return has_mark(at(place), mark); }) &
           data.territories;
  };
  data.territories = data.graph.where([&](PlaceId place) { return at(place).zone().empty(); });
  data.cities = marked("city");
  data.cover = data.cities | marked("mountain");
  data.resources = marked("farm") | marked("oil") | marked("mineral");
  if (data.cities.empty()) reject_board(board, "it needs a territory with a city.");
  find_zones(board, data);
}

}  // namespace redoubt::invasion
