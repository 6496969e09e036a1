// The named shapes in an SVG file, layer by layer.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/board/findings.hpp"
#include "common/geometry/shape.hpp"

namespace redoubt {

inline constexpr std::size_t kMostPlaces = 20'000;

/// One shape, or one named group of shapes, in the units of the file's viewBox.
struct Figure {
  std::string name;   ///< Empty if it has none.
  std::string where;  ///< "FILE:LINE".
  Shape shape;        ///< Never empty.
  std::optional<Point> crossing;
  bool named_by_hand = false;  ///< Rather than "path812" by the editor.
  bool solid = true;           ///< Rather than a bare outline, or transparent.
};

class SvgDocument;

class Drawing {
 public:
  /// `source` names the file in messages. Throws InputError if the file is unusable as a whole.
  Drawing(std::string_view bytes, const std::string& source, Findings& findings);
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;
  ~Drawing();

  const std::string& source() const;

  /// The part of the plane that the file shows, in the figures' units. Throws InputError.
  Box page() const;

  /// Whether a layer or a group has that name.
  bool has_layer(std::string_view name) const;

  /// Of the named layers and groups that hold several things, the fullest few, in the file's order.
  std::vector<std::string> layer_names() const;

  /// The figures on a layer, even a hidden one, in the file's order. A shape that cannot be read
  /// is left out and becomes an error. Throws InputError past a limit.
  std::vector<Figure> layer(std::string_view name, Findings& findings) const;

  /// The same for all that is visible, apart from the layers named.
  std::vector<Figure> all_but(const std::vector<std::string>& layers, Findings& findings) const;

 private:
  std::unique_ptr<const SvgDocument> document_;
};

}  // namespace redoubt
