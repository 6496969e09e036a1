// Gives any text to each parser of SVG attributes: paths, transforms, points, lengths and viewBox.
// Each must answer with finite numbers, in proportion to the text, or with a printable InputError.
#include <cstdint>
#include <string>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/board/svg_element.hpp"
#include "common/board/svg_scanner.hpp"
#include "tests/fuzz/insist.hpp"

namespace redoubt {
namespace {

constexpr Point kViewport{640, 480};

bool is_finite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

bool is_finite(const Affine& m) {
  return is_finite(Point{m.a, m.b}) && is_finite(Point{m.c, m.d}) && is_finite(Point{m.e, m.f});
}

void check_rings(const Path& path, std::size_t most_corners, double farthest) {
  std::size_t corners = 0;
  for (const Ring& ring : path.rings) {
    corners += ring.size();
    for (const Point point : ring) {
      insist(std::abs(point.x) <= farthest && std::abs(point.y) <= farthest, "corners in range");
    }
  }
  insist(corners <= most_corners, "corners in proportion to the text");
}

void try_path(const std::string& text) {
  constexpr std::size_t kMostCornersForACharacter = 16;
  const Path path = parse_path(text);
  check_rings(path, kMostCornersForACharacter * text.size(), kFarthest);
  for (const Ring& ring : path.rings) insist(ring.size() >= 2, "a subpath holds a line");
  if (path.rings.empty()) return;
  try {
    insist(parse_path("M7 7 " + text.substr(text.find_first_of("Mm")) + " z").closed, "z closes");
  } catch (const InputError& fault) {
    insist(std::string_view(fault.what()).starts_with("A coordinate"), "paths can be joined");
  }
}

void try_transform(const std::string& text) {
  const Affine alone = parse_transform(text);
  insist(is_finite(alone), "a finite transform");
  const Affine padded = parse_transform(text + " scale(1)");
  insist(padded({3, 5}) == alone({3, 5}), "scale(1) changes nothing");
}

void try_length(const std::string& text) {
  insist(std::isfinite(parse_length(text, kViewport.x)), "a finite length");
}

void try_origin(const std::string& text) {
  insist(is_finite(parse_origin(text, {{}, kViewport})), "a finite origin");
}

void try_points(const std::string& text) {
  pugi::xml_document document;
  pugi::xml_node polygon = document.append_child("polygon");
  polygon.append_attribute("points") = text.c_str();
  check_rings(path_of(polygon, kViewport).value_or(Path{}), (text.size() + 1) / 4, kFarthest);
}

void try_view_box(const std::string& text) {
  pugi::xml_document document;
  pugi::xml_node svg = document.append_child("svg");
  svg.append_attribute("viewBox") = text.c_str();
  const Viewport view = viewport_of(svg, kViewport);
  insist(is_finite(view.placing) && view.size.x > 0 && view.size.y > 0, "a usable viewport");
}

}  // namespace
}  // namespace redoubt

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace redoubt;
  const std::string text(reinterpret_cast<const char*>(data), size);
  for (const auto parse :
       {try_path, try_transform, try_length, try_origin, try_points, try_view_box}) {
    try {
      parse(text);
    } catch (const InputError& fault) {
      insist(is_printable(fault.what()), "a printable message");
    }
  }
  return 0;
}
