// Finds what lies in a box on a grid, at a cost that does not depend on the size of the map.
#pragma once

#include <span>
#include <vector>

#include "common/hex/hex_grid.hpp"
#include "common/view/view.hpp"

namespace redoubt {

/// A block of columns and rows. Each end is one past the last.
struct TileBlock {
  int first_column = 0;
  int end_column = 0;
  int first_row = 0;
  int end_row = 0;
};

/// It holds every tile that meets the box, and at most one more at an end of each row.
TileBlock tiles_meeting(const HexGrid& grid, const Box& box);

/// What a View says of the tiles in a box, and of their neighbours.
class TileWindow {
 public:
  /// The places must outlive the window.
  TileWindow(const HexGrid& grid, std::span<const PlaceView> places, const Box& box);

  const TileBlock& block() const { return block_; }

  /// Null if unexplored or off the grid. The tile must be in the block or next to it.
  const PlaceView* at(int column, int row) const { return cells_[cell_of(column, row)]; }

  /// In the order of kHexDirections, for a tile in the block.
  std::array<const PlaceView*, 6> around(int column, int row) const {
    const int right = column + row % 2;
    return {at(column + 1, row), at(right, row + 1),     at(right - 1, row + 1),
            at(column - 1, row), at(right - 1, row - 1), at(right, row - 1)};
  }

 private:
  std::size_t cell_of(int column, int row) const {
    const std::ptrdiff_t cell =
        (row - block_.first_row + 1) * stride_ + column - block_.first_column + 1;
    return static_cast<std::size_t>(cell);
  }

  TileBlock block_;
  std::ptrdiff_t stride_;
  std::vector<const PlaceView*> cells_;
};

}  // namespace redoubt
