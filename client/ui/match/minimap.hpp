// The whole board in a corner, with a frame round what the camera shows. A click moves the camera.
#pragma once

#include <optional>

#include "client/ui/match/tile_painter.hpp"

namespace redoubt {

class Minimap {
 public:
  /// The geometry must outlive it.
  explicit Minimap(const BoardGeometry& geometry) : geometry_(&geometry) {}

  /// At the bottom left of the camera's viewport. `edition` must change whenever the View does,
  /// since the picture of a grid or of space is kept until then.
  void draw(Ui& ui, Camera& camera, const Legend& legend, const View& view, std::uint64_t edition);

 private:
  void survey(const HexGrid& grid, const Legend& legend, const View& view);
  void survey_stars(const Legend& legend, const View& view);

  const BoardGeometry* geometry_;
  std::optional<std::uint64_t> edition_;
  std::vector<Swatch> swatches_;
};

}  // namespace redoubt
