// Points and rectangles in pixels.
#pragma once

#include <imgui.h>

namespace redoubt {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float factor) { return {a.x * factor, a.y * factor}; }

struct Rect {
  ImVec2 low;
  ImVec2 high;
  ImVec2 size() const { return {high.x - low.x, high.y - low.y}; }
  ImVec2 middle() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
};

}  // namespace redoubt
