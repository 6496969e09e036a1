#include <algorithm>

#include "proto/board.pb.h"
#include "tests/server/games/fog_readings.hpp"

namespace redoubt {
namespace {

/// Whether a unit of the viewer stands on the place or next to it.
bool is_watched(const pb::Board& board, const Save& save, Seat viewer, std::int64_t place) {
  const Table& units = save.table("pieces");
  for (std::size_t row = 0; row < units.rows(); ++row) {
    const auto at = units.below<int>(row, 2, static_cast<std::size_t>(board.places_size()));
    if (units.below<Seat>(row, 1, kMaxSeats) == viewer &&
        (at == place || std::ranges::count(board.places(at).links(), place) > 0))
      return true;
  }
  return false;
}

}  // namespace

std::optional<Disguise> disguise_skirmish(const Ruleset& ruleset, const Save& save, Seat viewer,
                                          const Submission& list, Random& random) {
  const pb::Board& board = *ruleset.edition->board;
  const std::size_t cell = random.below(save.table("pieces").rows()) * 3 + 2;
  const auto is_seen = [&board, viewer, cell](const Save& state) {
    return is_watched(board, state, viewer, state.table("pieces").cells[cell]);
  };
  const std::int64_t from = save.table("pieces").cells[cell];
  const std::int64_t to = random.pick(board.places(static_cast<int>(from)).links());
  Disguise disguise{
      "a hidden unit stands elsewhere", save, list.commands,
      [is_seen](const Save& real, const Save& twin) { return is_seen(real) || is_seen(twin); }};
  disguise.save.tables["pieces"].cells[cell] = to;
  if (is_seen(save) || is_seen(disguise.save)) return std::nullopt;
  return disguise;
}

}  // namespace redoubt
