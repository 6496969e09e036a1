// All that depends on the kind of board. There is one painter for each kind, and the rest of the UI
// knows only this interface.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "client/ui/painters/canvas.hpp"
#include "client/ui/painters/scene.hpp"

namespace redoubt {

/// A board before play.
struct BoardSample {
  const pb::Board& board;
  const Legend& legend;
  const View& view;  ///< May be empty.
  const PieceSprites& sprites;
};

struct Pick {
  std::optional<PieceId> piece;
  PlaceId place = kNowhere;
};

class BoardPainter {
 public:
  /// The geometry must outlive the painter.
  explicit BoardPainter(const BoardGeometry& geometry) : geometry_(geometry) {}
  virtual ~BoardPainter() = default;

  const BoardGeometry& geometry() const { return geometry_; }

  /// What a camera may show.
  virtual Box camera_bounds() const { return geometry_.box(); }
  /// Chooses what a match first shows. Returns false to be asked again on the next frame.
  virtual bool aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const = 0;
  /// In board units, for `PieceSprites::resize`.
  virtual double sprite_radius(const Ui& ui, const Camera& camera) const = 0;
  /// Decides between the piece and the place that are both at a point of the board.
  virtual Pick pick(Point point, const PieceSprite& sprite, PlaceId place) const = 0;

  /// The board, the plans and the pieces. `pointed` are places that the pointer is on, directly or
  /// through a panel.
  virtual void paint_match(const Canvas& canvas, const Scene& scene,
                           std::span<const PlaceId> pointed) = 0;
  virtual void paint_sample(const Canvas& canvas, const BoardSample& sample) const = 0;
  virtual bool has_minimap() const { return true; }
  /// `version` must change whenever the View does, since a picture may be kept until then.
  virtual void paint_minimap(const Canvas& canvas, const Legend& legend, const View& view,
                             std::uint64_t version) = 0;
  virtual Colour minimap_frame() const { return theme::kLine; }

  /// The route that a click would order.
  virtual void paint_aimed_route(const Canvas& canvas, const Scene& scene,
                                 const PieceSprite& sprite, const Option& option) const = 0;
  /// `fading` falls from 1 to 0.
  virtual void paint_capture(const Canvas& canvas, PlaceId place, float fading) const = 0;
  /// For lines over the ground.
  virtual Colour ink() const = 0;
  /// In pixels: where a place's odds or warning goes, and where a refused target is labelled.
  virtual ImVec2 note_spot(const Canvas& canvas, PlaceId place) const = 0;
  virtual ImVec2 refusal_spot(const Canvas& canvas, PlaceId place) const = 0;

  /// Whether a place that the View leaves out has yet to be explored.
  virtual bool needs_exploring(const pb::Catalogue& catalogue) const = 0;
  /// Leaves a place's landmarks. Returns the point that they name, at which a click takes no piece.
  virtual std::optional<Point> mark_place(const Canvas& canvas, const Scene& scene,
                                          PlaceId place) const = 0;

 private:
  const BoardGeometry& geometry_;
};

std::unique_ptr<BoardPainter> painter_for(const BoardGeometry& geometry);

}  // namespace redoubt
