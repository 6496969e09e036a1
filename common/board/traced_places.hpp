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
};

/// The lists run in step, in the order of the layers and then of the file.
struct TracedPlaces {
  std::vector<std::string> names;
  std::vector<std::string> sources;  ///< "FILE:LINE".
  std::vector<Shape> shapes;
  Borders borders;
};

/// Warns of shapes that overlap or cross themselves. Throws InputError if there is no place.
TracedPlaces trace_places(const Drawing& drawing, const Tracing& tracing, Findings& findings);

/// Finds errors for names that two places share or that cannot be shown.
void check_names(const TracedPlaces& places, Findings& findings);

}  // namespace redoubt
