// What single SVG elements mean: their names, outlines and viewports. Private to this folder.
#pragma once

#include <optional>
#include <string>

#include <pugixml.hpp>

#include "common/board/svg_path.hpp"
#include "common/geometry/affine.hpp"

namespace redoubt {

struct ElementName {
  /// How surely a person chose the name, in rising order.
  enum class Origin { kNone, kEditor, kId, kLabel };

  std::string text;
  Origin origin = Origin::kNone;
};

/// `inkscape:label`, else `name`, `data-name`, `<title>` or the like, else `id`.
ElementName name_of(pugi::xml_node element);

/// Whether this is text that Inkscape has turned into paths, which keep an id such as "text12".
bool is_lettering(pugi::xml_node element);

/// The outline of a path or basic shape; nothing for any other element.
std::optional<Path> path_of(pugi::xml_node element, Point viewport);

/// A pair of length attributes. Percentages are shares of the viewport.
Point lengths_of(pugi::xml_node element, const char* across, const char* down, Point viewport,
                 Point fallback = {});

/// The coordinates that an `svg` or `symbol` gives its children.
struct Viewport {
  Affine placing;
  Point size;
};

/// Fits the element's viewBox, if it has one, into a rectangle of `size` at the origin.
Viewport viewport_of(pugi::xml_node element, Point size);

}  // namespace redoubt
