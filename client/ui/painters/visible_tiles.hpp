// The tiles that are on screen, and where their centres and corners fall in pixels.
#pragma once

#include "client/ui/painters/canvas.hpp"
#include "common/layout/tile_window.hpp"

namespace redoubt {

class VisibleTiles {
 public:
  struct Tile {
    int column;
    int row;
    ImVec2 centre;
    const PlaceView* place;  ///< Null if unexplored.
  };

  VisibleTiles(const Canvas& canvas, const HexGrid& grid, const View& view)
      : window_(grid, view.places, canvas.camera.visible()),
        origin_(canvas.at(grid.centre(PlaceId{}))),
        width_(canvas.pixels(HexGrid::kTileWidth)),
        row_height_(canvas.pixels(HexGrid::kRowHeight)) {
    for (std::size_t at = 0; const Point point : grid.corners(PlaceId{}))
      corners_[at++] = to_vec((point - grid.centre(PlaceId{})) * canvas.camera.zoom());
    corners_[6] = corners_[0];
  }

  const TileWindow& window() const { return window_; }
  float tile_width() const { return width_; }

  /// From a tile's centre. Side N runs from corner N to corner N + 1.
  ImVec2 corner(std::size_t number) const { return corners_[number]; }

  std::array<const PlaceView*, 6> around(const Tile& tile) const {
    return window_.around(tile.column, tile.row);
  }

  template <class Visit>
  void each(const Visit& visit) const {
    const TileBlock& block = window_.block();
    for (int row = block.first_row; row < block.end_row; ++row) {
      const ImVec2 start =
          origin_ + ImVec2(row % 2 == 0 ? 0 : width_ / 2, row_height_ * static_cast<float>(row));
      for (int column = block.first_column; column < block.end_column; ++column) {
        visit(Tile{column,
                   row,
                   {start.x + width_ * static_cast<float>(column), start.y},
                   window_.at(column, row)});
      }
    }
  }

  template <class Visit>
  void each_known(const Visit& visit) const {
    each([&](const Tile& tile) {
      if (tile.place != nullptr) visit(tile);
    });
  }

 private:
  TileWindow window_;
  ImVec2 origin_;
  float width_;
  float row_height_;
  std::array<ImVec2, 7> corners_;
};

}  // namespace redoubt
