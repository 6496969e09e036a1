// The painter of a globe. It draws only the near side.
#pragma once

#include "client/ui/painters/land_painter.hpp"

namespace redoubt {

class GlobePainter final : public LandPainter {
 public:
  using LandPainter::LandPainter;

  bool aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const override;
  void paint_match(const Canvas& canvas, const Scene& scene,
                   std::span<const PlaceId> pointed) override;
  void paint_sample(const Canvas& canvas, const BoardSample& sample) const override;
  bool has_minimap() const override { return false; }
  void paint_minimap(const Canvas&, const Legend&, const View&, std::uint64_t) override {}

 private:
  std::optional<std::uint64_t> coloured_version_;
  IdVector<PlaceId, Colour> colours_;
};

}  // namespace redoubt
