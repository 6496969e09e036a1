// Frontier's fog, read from its save. server/games/frontier/save.hpp lists the tables.
#include <algorithm>

#include "common/hex/hex_map.hpp"
#include "proto/board.pb.h"
#include "tests/server/games/fog_readings.hpp"

namespace redoubt {
namespace frontier_fog {
namespace {

enum TurnColumn : std::size_t { kSeat = 1, kLists, kWeather, kSeed = 6 };
enum PlaceColumn : std::size_t { kHolder, kTerrain, kRegion, kResource, kIsHidden };
enum PieceColumn : std::size_t { kKind, kOwner, kPlace, kHealth, kPoints = 8 };
constexpr std::int64_t kCentre = 5;
constexpr std::array kRanges{6, 4, 2, 1};

/// One viewer's standpoint in one save.
struct Standpoint {
  HexGrid grid;
  const Save& save;
  Seat viewer;

  std::int64_t at(const char* name, std::size_t row, std::size_t column) const {
    const Table& table = save.table(name);
    return table.cells.at(row * table.width + column);
  }
  std::size_t seats() const { return save.table("seats").rows(); }
  bool is_own(std::int64_t owner) const { return owner == index_of(viewer); }

  bool fog_bit(std::size_t tile, std::size_t column) const {
    const std::size_t first = index_of(viewer) * save.table("fog").rows() / seats();
    return is_player(viewer) && (at("fog", first + tile / 32, column) >> tile % 32 & 1) != 0;
  }
  bool has_explored(std::size_t tile) const { return fog_bit(tile, 0); }

  bool has_prospected(std::size_t tile) const {
    const std::size_t first = index_of(viewer) * (save.texts.size() + 1);
    return is_player(viewer) &&
           at("notes", first + static_cast<std::size_t>(at("places", tile, kRegion)), 1) != 0;
  }

  /// Errs toward seeing: it asks only about range, and about cover on the tile itself.
  bool may_see(std::size_t tile) const {
    if (is_own(at("turn", 0, kSeat)) && at("turn", 0, kLists) > 0) return fog_bit(tile, 1);
    const auto ground = static_cast<Terrain>(at("places", tile, kTerrain));
    const bool is_cover = ground == Terrain::kForest || ground == Terrain::kMountain;
    for (std::size_t row = 0; row < save.table("pieces").rows(); ++row) {
      if (!is_own(at("pieces", row, kOwner)) || at("pieces", row, kKind) > kCentre) continue;
      const auto from = static_cast<std::size_t>(at("pieces", row, kPlace));
      if (grid.distance(static_cast<PlaceId>(from), static_cast<PlaceId>(tile)) <=
              kRanges.at(static_cast<std::size_t>(at("turn", 0, kWeather))) &&
          (!is_cover || static_cast<Terrain>(at("places", from, kTerrain)) == ground))
        return true;
    }
    return false;
  }
};

/// One cell that is given another value, and when the viewer may know of that.
struct Change {
  const char* what;
  const char* table;
  std::size_t row;
  std::size_t column;
  std::int64_t value;
  std::function<bool(const Standpoint&)> is_known;
};

std::optional<Change> change_of_unit(const Standpoint& now, Random& random) {
  const std::size_t row = random.below(now.save.table("pieces").rows());
  const std::int64_t owner = now.at("pieces", row, kOwner);
  if (owner < 0 || now.is_own(owner) || now.at("pieces", row, kKind) >= kCentre) return {};
  if (random.chance(20)) {
    const std::int64_t points = now.at("pieces", row, kPoints);
    const std::int64_t other = points == 1 ? 2 : 1;
    // Once it spends them it may be seen to take another way, even to the same tile.
    const auto are_spent = [=](const Standpoint& then) {
      if (row >= then.save.table("pieces").rows()) return true;
      const std::int64_t left = then.at("pieces", row, kPoints);
      return left < std::max(points, other) && left != std::min(points, other);
    };
    return Change{"another side's unit has other points", "pieces", row, kPoints, other, are_spent};
  }
  const auto from = static_cast<PlaceId>(now.at("pieces", row, kPlace));
  const PlaceId to = random.pick(now.grid.neighbours(from));
  if (to == kNowhere) return {};
  const auto is_known = [row, from, to](const Standpoint& then) {
    if (row >= then.save.table("pieces").rows()) return true;
    const auto place = static_cast<PlaceId>(then.at("pieces", row, kPlace));
    return (place != from && place != to) || then.may_see(index_of(place));
  };
  if (random.chance(20))
    return Change{"a hidden unit is hurt", "pieces", row, kHealth, 1, is_known};
  return Change{"a hidden unit stands elsewhere", "pieces", row, kPlace, index_of(to), is_known};
}

std::optional<Change> change_of_ground(const Standpoint& now, Random& random) {
  const std::size_t tile = random.below(now.grid.size());
  const auto is_explored = [tile](const Standpoint& then) { return then.has_explored(tile); };
  if (now.at("places", tile, kRegion) == 0) return {};
  if (random.chance(50)) {
    return Change{"unexplored terrain differs",
                  "places",
                  tile,
                  kTerrain,
                  (now.at("places", tile, kTerrain) + 1) % 4,
                  is_explored};
  }
  const auto region = static_cast<std::int64_t>(1 + random.below(now.save.texts.size()));
  return Change{
      "an unexplored tile is in another region", "places", tile, kRegion, region, is_explored};
}

std::optional<Change> change_of_deposit(const Standpoint& now, Random& random) {
  std::vector<std::size_t> tiles;
  for (std::size_t tile = 0; tile < now.grid.size(); ++tile) {
    if (now.at("places", tile, kIsHidden) != 0) tiles.push_back(tile);
  }
  if (tiles.empty()) return {};
  const std::size_t tile = random.pick(tiles);
  return Change{"a hidden deposit is not there",
                "places",
                tile,
                kResource,
                -1,
                [tile](const Standpoint& then) { return then.has_prospected(tile); }};
}

std::optional<Change> change_of_books(const Standpoint& now, Random& random) {
  const auto never = [](const Standpoint&) { return false; };
  if (random.chance(15)) return Change{"the seed differs", "turn", 0, kSeed, 7, never};
  if (random.chance(15)) {
    const std::size_t seat = random.below(now.seats());
    if (seat == index_of(now.viewer)) return {};
    return Change{"another side has raised more units", "seats", seat, 0,
                  now.at("seats", seat, 0) + 9,         never};
  }
  const std::size_t row = random.below(now.save.table("provinces").rows());
  return Change{
      "another side has more timber",
      "provinces",
      row,
      2,
      now.at("provinces", row, 2) + 5,
      [row](const Standpoint& then) { return then.is_own(then.at("provinces", row, 1)); }};
}

/// Whether the change has led to any other, apart from what other sides have seen. If so, the
/// viewer may have watched the two matches part.
bool has_spread(const Change& change, const Standpoint& real, const Save& twin) {
  Save same = twin;
  Table& changed = same.tables[change.table];
  if (change.row >= changed.rows()) return true;
  changed.cells[change.row * changed.width + change.column] =
      real.at(change.table, change.row, change.column);
  const Standpoint other{real.grid, twin, real.viewer};
  for (std::size_t tile = 0; tile < real.grid.size(); ++tile) {
    if (real.has_explored(tile) != other.has_explored(tile) ||
        real.fog_bit(tile, 1) != other.fog_bit(tile, 1))
      return true;
    // These two follow from the columns beside them.
    for (const std::size_t column : {kHolder, kIsHidden}) {
      same.tables["places"].cells[tile * same.table("places").width + column] =
          real.at("places", tile, column);
    }
  }
  return std::ranges::any_of(
      std::array{"turn", "places", "pieces", "routes", "provinces", "exchanges", "match_dice"},
      [&](const char* name) { return same.table(name) != real.save.table(name); });
}

}  // namespace
}  // namespace frontier_fog

std::optional<Disguise> disguise_frontier(const Ruleset& ruleset, const Save& save, Seat viewer,
                                          const Submission& list, Random& random) {
  using namespace frontier_fog;
  const pb::Grid& size = ruleset.edition->board->grid();
  const HexGrid grid(static_cast<int>(size.columns()), static_cast<int>(size.rows()));
  constexpr std::array kChanges{change_of_unit,   change_of_unit,    change_of_unit,
                                change_of_ground, change_of_deposit, change_of_books};
  for (int attempt = 0; attempt < 10; ++attempt) {
    const auto change = random.pick(kChanges)({grid, save, viewer}, random);
    if (!change) continue;
    Save twin = save;
    Table& table = twin.tables[change->table];
    table.cells[change->row * table.width + change->column] = change->value;
    if (change->is_known({grid, save, viewer}) || change->is_known({grid, twin, viewer})) continue;
    try {
      ruleset.rules->decode(twin);
    } catch (const DamagedSave&) {
      continue;  // The change broke a rule, as by putting a unit in the sea.
    }
    return Disguise{change->what, std::move(twin), list.commands,
                    [change = *change, grid, viewer](const Save& real, const Save& other) {
                      return change.is_known({grid, real, viewer}) ||
                             change.is_known({grid, other, viewer}) ||
                             has_spread(change, {grid, real, viewer}, other);
                    }};
  }
  return std::nullopt;
}

}  // namespace redoubt
