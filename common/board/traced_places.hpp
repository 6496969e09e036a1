// The places of a drawing and their neighbours, before the board's TOML adds to them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/board/drawing.hpp"
#include "common/geometry/borders.hpp"

namespace redoubt {

/// Which shapes of a drawing are places, and how loosely their borders may meet.
struct Tracing {
  std::vector<std::string> layers;        ///< If empty, all that is visible,
  std::vector<std::string> other_layers;  ///< apart from these.
  std::optional<double> tolerance;
  std::vector<std::string> left_out;  ///< Shapes, or with no `layers` also groups.
  std::string left_out_where;
  bool finds_borders = true;  ///< If not, no shape is taken for a background either.
};

/// The lists run in step, in the order of the layers and then of the file.
struct TracedPlaces {
  std::vector<std::string> names;
  std::vector<std::string> sources;  ///< "FILE:LINE".
  std::vector<Shape> shapes;
  Borders borders;
};

struct Pile {
  std::size_t shape = 0;
  std::string refusal;
};

/// Each shape in a pile would be compared with every other, which could take hours.
std::optional<Pile> deep_pile(std::span<const Box> boxes);

/// Warns of shapes that overlap or cross themselves. Throws InputError if there is no place.
TracedPlaces trace_places(const Drawing& drawing, const Tracing& tracing, Findings& findings);

/// The places' names, numbered and with a warning where two are alike. One that cannot be shown is
/// an error.
std::vector<std::string> distinct_names(const TracedPlaces& places, Findings& findings);

/// For one of the doubtful borders.
void warn_of_doubt(const TracedPlaces& places, ShapePair pair, Findings& findings);

}  // namespace redoubt
