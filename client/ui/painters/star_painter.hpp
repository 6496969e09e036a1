// The painter of a board in space.
#pragma once

#include "client/ui/painters/board_painter.hpp"
#include "client/ui/painters/star_field.hpp"
#include "client/ui/painters/star_territory.hpp"

namespace redoubt {

class StarPainter final : public BoardPainter {
 public:
  using BoardPainter::BoardPainter;

  Box camera_bounds() const override;
  bool aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const override;
  void paint_match(const Canvas& canvas, const Scene& scene,
                   std::span<const PlaceId> pointed) override;
  void paint_sample(const Canvas& canvas, const BoardSample& sample) const override;
  void paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                     std::uint64_t version) override;
  double sprite_radius(const Ui& ui, const Camera& camera) const override;
  Pick pick(Point point, const PieceSprite& sprite, PlaceId place) const override;
  void paint_aimed_route(const Canvas& canvas, const Scene& scene, const PieceSprite& sprite,
                         const Option& option) const override;
  void paint_capture(const Canvas& canvas, PlaceId place, float fading) const override;
  Colour ink() const override { return theme::kText; }
  ImVec2 note_spot(const Canvas& canvas, PlaceId place) const override;
  ImVec2 refusal_spot(const Canvas& canvas, PlaceId place) const override;
  bool needs_exploring(const pb::Catalogue& catalogue) const override;
  std::optional<Point> mark_place(const Canvas& canvas, const Scene& scene,
                                  PlaceId place) const override;

 private:
  void build_minimap(const Legend& legend, const View& view);

  std::optional<std::uint64_t> view_version_;
  std::vector<RangeDisc> range_;
  std::vector<Territory> territories_;
  std::optional<std::uint64_t> minimap_version_;
  std::vector<ColourBox> minimap_;
};

}  // namespace redoubt
