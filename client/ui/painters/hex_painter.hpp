// The painter of a grid whose ground is known from the View.
#pragma once

#include "client/ui/painters/hex_ground.hpp"
#include "client/ui/painters/land_painter.hpp"

namespace redoubt {

class HexPainter final : public LandPainter {
 public:
  using LandPainter::LandPainter;

  bool aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const override;
  void paint_match(const Canvas& canvas, const Scene& scene,
                   std::span<const PlaceId> pointed) override;
  void paint_sample(const Canvas& canvas, const BoardSample& sample) const override;
  void paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                     std::uint64_t version) override;

 private:
  const HexGrid& grid() const { return *geometry().grid(); }
  void build_minimap(const Legend& legend, const View& view);

  std::optional<std::uint64_t> minimap_version_;
  std::vector<ColourBox> minimap_;
};

}  // namespace redoubt
