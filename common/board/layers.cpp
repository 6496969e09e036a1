#include "common/board/layers.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/board/traced_places.hpp"

namespace redoubt {
namespace {

/// Places lie side by side, while decoration stands apart or lies over other things. Larger shapes
/// count for more.
double likeness_to_a_map(const Drawing& drawing, std::vector<std::string> layers) try {
  Findings ignored;
  const TracedPlaces traced = trace_places(drawing, {std::move(layers)}, ignored);
  std::vector<std::size_t> overlaps(traced.shapes.size());
  for (const Overlap& overlap : traced.borders.overlaps) {
    ++overlaps[overlap.first];
    ++overlaps[overlap.second];
  }
  double likeness = 0;
  for (std::size_t shape = 0; shape < overlaps.size(); ++shape) {
    const double size = std::sqrt(area(traced.shapes[shape]));
    if (traced.borders.neighbours[shape].size() > overlaps[shape]) {
      likeness += size;
    } else if (overlaps[shape] > 0) {
      likeness -= size;
    }
  }
  return likeness;
} catch (const InputError&) {
  return 0;
}

}  // namespace

std::string LayerChoices::in_words() const {
  if (names.empty()) return "";
  return fmt::format(" Its layers are '{}'.{}", fmt::join(names, "', '"),
                     likely.empty() ? "" : fmt::format(" The places are likely on '{}'.", likely));
}

LayerChoices layer_choices(const Drawing& drawing) {
  LayerChoices choices{drawing.layer_names()};
  double best = 0;
  for (const std::string& name : choices.names) {
    const double likeness = likeness_to_a_map(drawing, {name});
    if (likeness <= best) continue;
    best = likeness;
    choices.likely = name;
  }
  choices.beats_whole_drawing = best > 0 && best > likeness_to_a_map(drawing, {});
  return choices;
}

std::string missing_layer(const Drawing& drawing, std::string_view name) {
  const LayerChoices choices = layer_choices(drawing);
  return printable(fmt::format("{} has no layer '{}'.{}{}", drawing.source(), name,
                               did_you_mean(name, choices.names), choices.in_words()));
}

}  // namespace redoubt
