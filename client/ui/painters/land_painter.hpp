// What the painters of drawn boards and of hexes share: their places are areas.
#pragma once

#include "client/ui/painters/board_painter.hpp"

namespace redoubt {

class LandPainter : public BoardPainter {
 public:
  using BoardPainter::BoardPainter;

  double sprite_radius(const Ui& ui, const Camera& camera) const override;
  Pick pick(Point point, const PieceSprite& sprite, PlaceId place) const override;
  void paint_aimed_route(const Canvas& canvas, const Scene& scene, const PieceSprite& sprite,
                         const Option& option) const override;
  void paint_capture(const Canvas& canvas, PlaceId place, float fading) const override;
  Colour ink() const override { return theme::kInk; }
  ImVec2 note_spot(const Canvas& canvas, PlaceId place) const override;
  ImVec2 refusal_spot(const Canvas& canvas, PlaceId place) const override;
  bool needs_exploring(const pb::Catalogue& catalogue) const override;
  std::optional<Point> mark_place(const Canvas& canvas, const Scene& scene,
                                  PlaceId place) const override;

 protected:
  /// At the explored places, or at the seat's own pieces if those are too many to read.
  bool aim_at_explored(Camera& camera, const Scene& scene, float scale) const;
  /// At the largest of the seat's counted pieces, near enough to read it.
  bool aim_at_strongest(Camera& camera, const Scene& scene, const Ui& ui) const;
};

/// Each side's zones are in its colour. Where places are dealt at random, each region has a colour.
Colour sample_colour(const BoardSample& sample, const BoardGeometry& geometry, PlaceId id);

/// Lights the places that the selection can attack, or those that it can only go to.
void paint_targets(const Canvas& canvas, const Scene& scene, bool attacks);
void paint_pointed(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed);

}  // namespace redoubt
