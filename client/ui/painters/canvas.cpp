#include "client/ui/painters/canvas.hpp"

#include <algorithm>

namespace redoubt {

Canvas::Canvas(Ui& drawing_ui, ImDrawList& draw_list, const Camera& seen_through)
    : ui(drawing_ui), list(draw_list), camera(seen_through) {
  list.PushClipRect(to_vec(camera.viewport().low), to_vec(camera.viewport().high), true);
}

void Canvas::fill(const Triangles& triangles, Colour colour) const {
  // One reservation must stay well within what 16-bit indices can reach.
  constexpr std::size_t kMostAtOnce = 30'000;
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  for (std::size_t first = 0; first < triangles.size(); first += kMostAtOnce) {
    const auto part =
        std::span(triangles).subspan(first, std::min(kMostAtOnce, triangles.size() - first));
    list.PrimReserve(static_cast<int>(part.size()), static_cast<int>(part.size()));
    for (const Point point : part) list.PrimVtx(at(point), white, colour);
  }
}

void Canvas::fill(std::span<const ColourBox> boxes) const {
  for (const auto& [box, colour] : boxes) list.AddRectFilled(at(box.low), at(box.high), colour);
}

void Canvas::stroke(std::span<const Point> points, Colour colour, float width, bool closed) const {
  // Points closer than this add nothing that can be seen, and make the joins spike.
  const double least_step = std::max(1.5F, width * 0.75F) / camera.zoom();
  constexpr int kMostAtOnce = 8000;
  Point last{};
  int count = 0;
  for (const Point& point : points) {
    const Point step = point - last;
    if (count > 0 && dot(step, step) < least_step * least_step &&
        (closed || &point != &points.back()))
      continue;
    list.PathLineTo(at(last = point));
    if (++count % kMostAtOnce != 0) continue;
    list.PathStroke(colour, 0, width);
    list.PathLineTo(at(point));
  }
  list.PathStroke(colour, closed && count < kMostAtOnce ? ImDrawFlags_Closed : 0, width);
}

void Canvas::outline(const Shape& shape, Colour colour, float width) const {
  for (const Polygon& polygon : shape) {
    for (const Ring& ring : polygon) stroke(ring, colour, width, true);
  }
}

void Canvas::arrow(std::span<const Point> points, Colour colour, float width,
                   float short_by) const {
  if (points.size() < 2) return;
  const Point last_leg =
      camera.to_screen(points.back()) - camera.to_screen(points[points.size() - 2]);
  const float head = width * 4.5F;
  if (length(last_leg) < short_by + head) return;
  const ImVec2 along = to_vec(last_leg * (1 / length(last_leg)));
  const ImVec2 across{-along.y, along.x};
  const ImVec2 tip = at(points.back()) - along * short_by;
  const ImVec2 base = tip - along * head;
  for (const Point point : points.first(points.size() - 1)) list.PathLineTo(at(point));
  list.PathLineTo(base);
  list.PathStroke(colour, 0, width);
  list.AddCircleFilled(at(points.front()), width * 1.5F, colour);
  const ImVec2 wing = across * (head * 0.5F);
  list.AddTriangleFilled(tip, base + wing, base - wing, colour);
}

}  // namespace redoubt
