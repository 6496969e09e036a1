// Draws things that are measured in board units, through a camera.
#pragma once

#include <span>

#include "client/play/camera.hpp"
#include "client/ui/kit/widgets.hpp"
#include "common/layout/board_geometry.hpp"

namespace redoubt {

inline ImVec2 to_vec(Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline Point to_point(ImVec2 vec) { return {vec.x, vec.y}; }
inline Box to_box(const Rect& rect) { return {to_point(rect.low), to_point(rect.high)}; }

/// In pixels at scale 1.
inline constexpr float kMinimapSide = 176;

/// A stretch of one colour, in board units.
struct ColourBox {
  Box box;
  Colour colour = 0;
};

/// It clips to the camera's viewport for as long as it lives.
class Canvas {
 public:
  Canvas(Ui& drawing_ui, ImDrawList& draw_list, const Camera& seen_through);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas() { list.PopClipRect(); }

  ImVec2 at(Point board) const { return to_vec(camera.to_screen(board)); }
  float pixels(double units) const { return static_cast<float>(units * camera.zoom()); }

  void fill(const Triangles& triangles, Colour colour) const;

  void fill(std::span<const ColourBox> boxes) const;
  /// Widths are in pixels.
  void stroke(std::span<const Point> points, Colour colour, float width, bool closed = false) const;
  void outline(const Shape& shape, Colour colour, float width) const;

  /// A line with a head, which stops `short_by` pixels before its last point.
  void arrow(std::span<const Point> points, Colour colour, float width, float short_by) const;

  Ui& ui;
  ImDrawList& list;
  const Camera& camera;
};

}  // namespace redoubt
