// The painter of a board whose places are drawn shapes.
#pragma once

#include "client/ui/painters/land_painter.hpp"

namespace redoubt {

class DrawnPainter final : public LandPainter {
 public:
  using LandPainter::LandPainter;

  bool aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const override;
  void paint_match(const Canvas& canvas, const Scene& scene,
                   std::span<const PlaceId> pointed) override;
  void paint_sample(const Canvas& canvas, const BoardSample& sample) const override;
  void paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                     std::uint64_t version) override;
  Colour minimap_frame() const override { return theme::kPanel; }
};

}  // namespace redoubt
