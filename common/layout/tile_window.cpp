#include "common/layout/tile_window.hpp"

namespace redoubt {

TileBlock tiles_meeting(const HexGrid& grid, const Box& box) {
  if (!box.meets({{}, grid.extent()})) return {};
  const auto within = [](double value, int count) {
    return static_cast<int>(std::clamp<double>(value, 0, count));
  };
  return {within(std::ceil(box.low.x / HexGrid::kTileWidth - 1.5), grid.columns()),
          within(box.high.x / HexGrid::kTileWidth + 1, grid.columns()),
          within(std::ceil((box.low.y - HexGrid::kTileHeight) / HexGrid::kRowHeight), grid.rows()),
          within(box.high.y / HexGrid::kRowHeight + 1, grid.rows())};
}

TileWindow::TileWindow(const HexGrid& grid, std::span<const PlaceView> places, const Box& box)
    : block_(tiles_meeting(grid, box)),
      stride_(block_.end_column - block_.first_column + 2),
      cells_(static_cast<std::size_t>(stride_ * (block_.end_row - block_.first_row + 2))) {
  const int first = std::max(block_.first_column - 1, 0);
  const int last = std::min(block_.end_column, grid.columns() - 1);
  const int last_row = std::min(block_.end_row, grid.rows() - 1);
  for (int row = std::max(block_.first_row - 1, 0); row <= last_row; ++row) {
    const PlaceId start = grid.tile_at(first, row);
    const PlaceId stop = grid.tile_at(last, row);
    for (auto place = std::ranges::lower_bound(places, start, {}, &PlaceView::id);
         place != places.end() && place->id >= start && place->id <= stop; ++place) {
      cells_[cell_of(first, row) + index_of(place->id) - index_of(start)] = &*place;
    }
  }
}

}  // namespace redoubt
