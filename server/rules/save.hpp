// A game's State as named tables of whole numbers. The store keeps only the rows that a step
// changed, so a game should keep each thing in the same row from step to step.
//
// The SQL views read two tables, which every game writes. Further columns are the game's own.
//   "places": a row for each board place, starting with its owner (-1 for none)
//   "pieces": a row for each piece, starting with its kind, owner and place (or tray, or -1)
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/ids.hpp"

namespace redoubt {

/// Stored data is not what was written.
class DamagedSave : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Seats and places are stored as their numbers, and nobody and nowhere as -1.
constexpr std::int64_t cell_of(Seat seat) {
  return seat == kNobody ? -1 : std::int64_t{index_of(seat)};
}
constexpr std::int64_t cell_of(PlaceId place) {
  return place == kNowhere ? -1 : std::int64_t{index_of(place)};
}

struct Table {
  std::size_t width = 0;
  std::vector<std::int64_t> cells;
  std::size_t expected_rows = 0;

  std::size_t rows() const { return width == 0 ? 0 : cells.size() / width; }

  /// Spares `add` the cost of growing.
  Table& for_rows(std::size_t count) {
    expected_rows = count;
    return *this;
  }

  /// Adds a row of numbers, ids or enums. All rows of a table have one width.
  template <class... Cell>
  void add(Cell... row) {
    width = sizeof...(row);
    if (cells.empty()) cells.reserve(width * std::max<std::size_t>(expected_rows, 8));
    for (const std::int64_t cell : {static_cast<std::int64_t>(row)...}) cells.push_back(cell);
  }

  /// Throws DamagedSave unless the cell exists and is from `least` to `most`.
  std::int64_t cell(std::size_t row, std::size_t column, std::int64_t least,
                    std::int64_t most) const;

  /// The same for a cell that is below `count`, such as an id.
  template <class Value>
  Value below(std::size_t row, std::size_t column, std::size_t count) const {
    return static_cast<Value>(cell(row, column, 0, static_cast<std::int64_t>(count) - 1));
  }

  bool operator==(const Table& other) const { return cells == other.cells; }
};

struct Save {
  /// Names are lower-case words. Those that start with "match_" belong to the match.
  std::map<std::string, Table, std::less<>> tables;
  std::vector<std::string> texts;  ///< For cells to refer to.
  std::uint32_t version = 0;       ///< Set on loading: the state version that wrote it.

  /// An empty table is not stored, so a missing one reads as empty.
  const Table& table(std::string_view name) const;

  bool operator==(const Save& other) const;
};

}  // namespace redoubt
