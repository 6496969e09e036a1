// Frontier's fog, read from its save. server/games/frontier/save.hpp lists the tables.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "common/hex/hex_map.hpp"
#include "proto/board.pb.h"
#include "tests/server/games/fog_readings.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace frontier_fog {
namespace {

enum TurnColumn : std::size_t { kSeat = 1, kLists, kWeather, kSeed = 6 };
enum PlaceColumn : std::size_t { kHolder, kTerrain, kRegion, kResource, kIsHidden };
enum PieceColumn : std::size_t {
  kKind,
  kOwner,
  kPlace,
  kHealth,
  kPoints = 8,
  kKit = 12,
  kSpottedBy,
  kMorale = 15,
  kCarrier = 21
};
enum : std::int64_t { kScout = 0, kCentre = 5, kDirigible = 11, kTrap = 14 };
enum : std::int64_t { kCamouflage = 2, kSapper = 5 };
constexpr std::array kRanges{6, 4, 2, 1};

constexpr const char* kCamouflageMoved = "a camouflaged unit stands elsewhere in plain sight";
constexpr const char* kPassengerHurt = "a passenger is hurt";
constexpr const char* kTrapMoved = "a trap lies elsewhere";
constexpr const char* kHeardElsewhere = "another side heard firing elsewhere";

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
  /// A battle has no regions to hold, and everyone knows its ground.
  bool has_explored(std::size_t tile) const {
    return save.table("provinces").rows() == 0 || fog_bit(tile, 0);
  }

  bool has_prospected(std::size_t tile) const {
    const std::size_t first = index_of(viewer) * (save.texts.size() + 1);
    return is_player(viewer) &&
           at("notes", first + static_cast<std::size_t>(at("places", tile, kRegion)), 1) != 0;
  }

  std::size_t pieces() const { return save.table("pieces").rows(); }
  std::int64_t piece(std::size_t row, std::size_t column) const {
    return at("pieces", row, column);
  }
  bool is_unit(std::size_t row) const {
    return piece(row, kPlace) >= 0 &&
           (piece(row, kKind) < kCentre || piece(row, kKind) == kDirigible);
  }
  bool has_spotted(std::size_t row) const {
    return is_player(viewer) && (piece(row, kSpottedBy) >> index_of(viewer) & 1) != 0;
  }

  /// Whether any of the viewer's units and centres is within the range that `range_of` its row
  /// gives.
  template <class RangeOf>
  bool has_within(std::size_t tile, RangeOf range_of) const {
    for (std::size_t row = 0; row < pieces(); ++row) {
      if (is_own(piece(row, kOwner)) && (is_unit(row) || piece(row, kKind) == kCentre) &&
          grid.distance(static_cast<PlaceId>(piece(row, kPlace)), static_cast<PlaceId>(tile)) <=
              range_of(row))
        return true;
    }
    return false;
  }

  /// Whether it may have looked from where it has no piece now, or at where a dirigible has been.
  bool has_wider_sight() const {
    const bool is_its_turn = is_own(at("turn", 0, kSeat));
    for (std::size_t row = 0; row < pieces(); ++row) {
      if (piece(row, kKind) == kDirigible || (is_its_turn && piece(row, kMorale) > 1)) return true;
    }
    return is_its_turn && at("turn", 0, kLists) > 0;
  }

  /// Errs toward seeing: it asks only about range, and about cover on the tile itself.
  bool may_see(std::size_t tile, bool is_in_the_air) const {
    if (has_wider_sight() && fog_bit(tile, 1)) return true;
    const auto terrain_at = [&](std::int64_t place) {
      return static_cast<Terrain>(at("places", static_cast<std::size_t>(place), kTerrain));
    };
    const Terrain ground = terrain_at(static_cast<std::int64_t>(tile));
    const bool is_cover =
        !is_in_the_air && (ground == Terrain::kForest || ground == Terrain::kMountain);
    const int range = kRanges.at(static_cast<std::size_t>(at("turn", 0, kWeather)));
    return has_within(tile, [&](std::size_t row) {
      if (piece(row, kKind) == kDirigible) return range + 2;
      return !is_cover || terrain_at(piece(row, kPlace)) == ground ? range : -1;
    });
  }

  bool may_see_unit(std::size_t row) const {
    const auto tile = static_cast<std::size_t>(piece(row, kPlace));
    const auto spotting_range = [&](std::size_t own) {
      return piece(own, kKind) == kScout || piece(own, kKind) == kDirigible ? 3 : 1;
    };
    if (piece(row, kKit) == kCamouflage && !has_spotted(row) && !has_within(tile, spotting_range))
      return false;
    return may_see(tile, piece(row, kKind) == kDirigible);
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
  const std::size_t row = random.below(now.pieces());
  const std::int64_t owner = now.at("pieces", row, kOwner);
  if (owner < 0 || now.is_own(owner) || !now.is_unit(row) || now.piece(row, kCarrier) != 0)
    return {};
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
    return (place != from && place != to) || then.may_see_unit(row);
  };
  if (random.chance(20))
    return Change{"a hidden unit is hurt", "pieces", row, kHealth, 1, is_known};
  const bool is_in_plain_sight =
      now.piece(row, kKit) == kCamouflage && now.fog_bit(index_of(to), 1);
  return Change{is_in_plain_sight ? kCamouflageMoved : "a hidden unit stands elsewhere",
                "pieces",
                row,
                kPlace,
                index_of(to),
                is_known};
}

/// A trap, or a passenger.
std::optional<Change> change_of_secret_piece(const Standpoint& now, Random& random) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < now.pieces(); ++row) {
    if (!now.is_own(now.piece(row, kOwner)) &&
        (now.piece(row, kKind) == kTrap || now.piece(row, kCarrier) != 0))
      rows.push_back(row);
  }
  if (rows.empty()) return {};
  const std::size_t row = random.pick(rows);
  if (now.piece(row, kKind) != kTrap) {
    const auto has_landed = [row](const Standpoint& then) {
      return row >= then.pieces() || then.piece(row, kCarrier) == 0;
    };
    return Change{kPassengerHurt, "pieces", row, kHealth, 1, has_landed};
  }
  const PlaceId to = random.pick(now.grid.neighbours(static_cast<PlaceId>(now.piece(row, kPlace))));
  if (to == kNowhere) return {};
  const auto is_known = [row](const Standpoint& then) {
    return row >= then.pieces() || then.piece(row, kKind) != kTrap || then.has_spotted(row) ||
           then.has_within(static_cast<std::size_t>(then.piece(row, kPlace)), [&](std::size_t own) {
             return then.piece(own, kKind) == kScout || then.piece(own, kKit) == kSapper ? 2 : -1;
           });
  };
  return Change{kTrapMoved, "pieces", row, kPlace, index_of(to), is_known};
}

/// Where another side has heard firing.
std::optional<Change> change_of_hearing(const Standpoint& now, Random& random) {
  const std::size_t rows = now.save.table("heard").rows();
  const std::size_t row = random.below(std::max<std::size_t>(rows, 1));
  if (rows == 0 || now.is_own(now.at("heard", row, 0))) return {};
  return Change{kHeardElsewhere, "heard", row, 1, 0, [](const Standpoint&) { return false; }};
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
  if (now.save.table("provinces").rows() == 0) return {};
  const std::size_t row = random.below(now.save.table("provinces").rows());
  return Change{
      "another side has more timber",
      "provinces",
      row,
      2,
      now.at("provinces", row, 2) + 5,
      [row](const Standpoint& then) { return then.is_own(then.at("provinces", row, 1)); }};
}

/// Whether a unit of the viewer may have seen the changed unit on its way, in a turn that has ended
/// since and so left no trace of that in the viewer's sight.
bool was_passed(const Change& change, const Standpoint& before, const Standpoint& after) {
  constexpr int kMostMoves = 7;
  if (change.table != std::string_view("pieces") || !before.is_own(before.at("turn", 0, kSeat)) ||
      after.is_own(after.at("turn", 0, kSeat)) || before.piece(change.row, kCarrier) != 0)
    return false;
  const auto tile = static_cast<PlaceId>(before.piece(change.row, kPlace));
  const int range = kRanges.at(static_cast<std::size_t>(before.at("turn", 0, kWeather))) + 1;
  for (std::size_t row = 0; row < before.pieces(); ++row) {
    const std::int64_t from = before.piece(row, kPlace);
    if (before.is_own(before.piece(row, kOwner)) &&
        (row >= after.pieces() || after.piece(row, kPlace) != from) &&
        before.grid.distance(static_cast<PlaceId>(from), tile) <= kMostMoves + range)
      return true;
  }
  return false;
}

/// Whether the change has led to any other, apart from what other sides have seen. If so, the
/// viewer may have watched the two matches part.
bool has_spread(const Change& change, const Standpoint& real, const Save& twin) {
  Save same = twin;
  Table& changed = same.tables[change.table];
  if (change.row >= std::min(changed.rows(), real.save.table(change.table).rows())) return true;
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
  // A shot is heard as coming from its block of three by three tiles.
  if (change.table == std::string_view("pieces") && change.column == kPlace) {
    const auto block_of = [&](std::int64_t place) {
      const auto tile = static_cast<PlaceId>(place);
      return std::pair(real.grid.column_of(tile) / 3, real.grid.row_of(tile) / 3);
    };
    if (block_of(real.piece(change.row, kPlace)) != block_of(change.value) &&
        twin.table("heard") != real.save.table("heard"))
      return true;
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
  constexpr std::array kChanges{change_of_unit,         change_of_unit,    change_of_unit,
                                change_of_ground,       change_of_deposit, change_of_books,
                                change_of_secret_piece, change_of_hearing};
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
                    [change = *change, grid, viewer, save](const Save& real, const Save& other) {
                      return change.is_known({grid, real, viewer}) ||
                             change.is_known({grid, other, viewer}) ||
                             was_passed(change, {grid, save, viewer}, {grid, real, viewer}) ||
                             has_spread(change, {grid, real, viewer}, other);
                    }};
  }
  return std::nullopt;
}

namespace frontier_fog {

/// Those of the changes that some matches of secrecy tests do not try.
std::set<std::string> left_untried(const std::shared_ptr<const Ruleset>& ruleset,
                                   const std::set<std::string>& wanted) {
  std::set<std::string> untried = wanted;
  const FogReading reading = [&](auto&&... arguments) {
    std::optional<Disguise> disguise = disguise_frontier(arguments...);
    if (!disguise || !wanted.contains(disguise->change)) return std::optional<Disguise>();
    untried.erase(disguise->change);
    return disguise;
  };
  for (std::uint64_t seed = 1; seed <= 20 && !untried.empty(); ++seed)
    EXPECT_EQ(test_secrecy(ruleset, reading, seed).leak, std::nullopt);
  return untried;
}

TEST(FrontierFog, TheSecrecyTestCoversTrapsCamouflageAndHearing) {
  EXPECT_EQ(left_untried(shipped_ruleset("frontier", {{"mode", 2}}),
                         {kCamouflageMoved, kTrapMoved, kHeardElsewhere}),
            std::set<std::string>());
}

TEST(FrontierFog, TheSecrecyTestCoversPassengers) {
  const Settings settings{{"factions", 2}, {"columns", 20}, {"rows", 16}, {"rounds", 8}};
  const auto shipped = shipped_ruleset("frontier", settings);
  std::string data = shipped->edition->data;
  const std::string first_units = "\nunits = [";
  data.insert(data.find(first_units) + first_units.size(), R"("dirigible", "dirigible", )");
  const auto edition = std::make_shared<Edition>("frontier", data, shipped->edition->board_bytes);
  EXPECT_EQ(
      left_untried(std::make_shared<Ruleset>(shipped->entry, edition, settings), {kPassengerHurt}),
      std::set<std::string>());
}

}  // namespace frontier_fog
}  // namespace redoubt
