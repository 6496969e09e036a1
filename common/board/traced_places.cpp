#include "common/board/traced_places.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/name_list.hpp"
#include "common/geometry/outline.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

std::string mention(const Figure& figure) {
  return figure.name.empty() ? "A shape" : "'" + figure.name + "'";
}

/// Many maps lie on a rectangle of sea or paper, which would border every place.
void drop_backdrops(std::vector<Figure>& figures, Findings& findings) {
  constexpr std::size_t kFewestCovered = 3;
  constexpr int kMostBackdrops = 8;
  const auto size = [](const Figure& figure) { return area(figure.shape); };
  for (int dropped = 0; dropped < kMostBackdrops && figures.size() > kFewestCovered; ++dropped) {
    const auto largest = std::ranges::max_element(figures, {}, size);
    const Outline outline(largest->shape);
    std::size_t covered = 0;
    for (const Figure& figure : figures) {
      if (&figure == &*largest || !outline.box().meets(bounds(figure.shape))) continue;
      if (outline.contains(inner_point(figure.shape))) ++covered;
    }
    if (covered < kFewestCovered || covered * 4 < (figures.size() - 1) * 3) return;
    findings.warn(largest->where,
                  fmt::format("{} covers most other shapes, so it was taken for the background.",
                              mention(*largest)));
    figures.erase(largest);
  }
}

/// On a map of solid shapes, a hollow one that lies over them is a frame or an inked border.
void drop_overlays(std::vector<Figure>& figures, Findings& findings) {
  const auto solid_count =
      static_cast<std::size_t>(std::ranges::count(figures, true, &Figure::solid));
  if (solid_count == figures.size() || solid_count * 2 < figures.size()) return;
  std::vector<Shape> solids;
  std::vector<Point> middles;
  for (const Figure& figure : figures) {
    if (!figure.solid) continue;
    solids.push_back(figure.shape);
    middles.push_back(inner_point(figure.shape));
  }
  const ShapeIndex index(solids);
  std::erase_if(figures, [&](const Figure& figure) {
    if (figure.solid) return false;
    const Outline outline(figure.shape);
    const auto covers = [&](std::uint32_t solid) { return outline.contains(middles[solid]); };
    if (std::ranges::none_of(index.near(outline.box()), covers)) return false;
    findings.warn(figure.where,
                  fmt::format("{} has no fill and lies over other shapes, so it was left out.",
                              mention(figure)));
    return true;
  });
}

void refuse_piles(const std::vector<Figure>& figures) {
  std::vector<Box> boxes;
  boxes.reserve(figures.size());
  for (const Figure& figure : figures) boxes.push_back(bounds(figure.shape));
  if (const auto pile = deep_pile(boxes))
    throw InputError(fmt::format("{}: {}", figures[pile->shape].where, pile->refusal));
}

void leave_out(std::vector<Figure>& figures, const Drawing& drawing, const Tracing& tracing,
               Findings& findings) {
  if (tracing.left_out.empty()) return;
  std::vector<std::string> names;
  names.reserve(figures.size());
  for (const Figure& figure : figures) names.push_back(figure.name);
  const NameList drawn(std::move(names));
  for (const std::string& name : tracing.left_out) {
    if (!drawn.find(name) && !(tracing.layers.empty() && drawing.has_layer(name)))
      drawn.report_unknown("shape", name, tracing.left_out_where, findings);
  }
  const NameList unwanted(tracing.left_out);
  std::erase_if(figures,
                [&](const Figure& figure) { return unwanted.find(figure.name).has_value(); });
}

std::vector<Figure> place_figures(const Drawing& drawing, const Tracing& tracing,
                                  Findings& findings) {
  std::vector<Figure> figures;
  std::vector<std::string> skipped = tracing.other_layers;
  std::ranges::copy(tracing.left_out, std::back_inserter(skipped));
  if (tracing.layers.empty()) figures = drawing.all_but(skipped, findings);
  for (const std::string& layer : tracing.layers) {
    std::ranges::move(drawing.layer(layer, findings), std::back_inserter(figures));
    if (figures.size() > kMostPlaces) {
      throw InputError(fmt::format("{}:1: The layers hold more than the limit of {} places.",
                                   drawing.source(), kMostPlaces));
    }
  }
  refuse_piles(figures);
  if (tracing.finds_borders) drop_backdrops(figures, findings);
  if (tracing.layers.empty()) drop_overlays(figures, findings);
  for (int number = 0; Figure & figure : figures) {
    ++number;
    if (figure.name.empty()) figure.name = fmt::format("Place {}", number);
  }
  leave_out(figures, drawing, tracing, findings);
  if (figures.empty()) {
    throw InputError(fmt::format("{}:1: There is no {} to make a place of.", drawing.source(),
                                 tracing.layers.empty() ? "visible shape" : "shape on that layer"));
  }
  return figures;
}

}  // namespace

std::optional<Pile> deep_pile(std::span<const Box> boxes) {
  constexpr int kDeepestPile = 250;
  const BoxTree tree(boxes);
  for (std::size_t shape = 0; shape < boxes.size(); ++shape) {
    int depth = 0;
    tree.search(Box::around(boxes[shape].middle(), 0), [&](std::uint32_t) { ++depth; });
    if (depth > kDeepestPile)
      return Pile{
          shape, fmt::format("{} shapes are piled up here; the limit is {}.", depth, kDeepestPile)};
  }
  return std::nullopt;
}

TracedPlaces trace_places(const Drawing& drawing, const Tracing& tracing, Findings& findings) {
  TracedPlaces places;
  for (Figure& figure : place_figures(drawing, tracing, findings)) {
    if (figure.crossing) {
      findings.warn(figure.where, fmt::format("The outline of '{}' crosses itself near {:g}, {:g}.",
                                              figure.name, figure.crossing->x, figure.crossing->y));
    }
    places.names.push_back(std::move(figure.name));
    places.sources.push_back(std::move(figure.where));
    places.shapes.push_back(std::move(figure.shape));
  }
  if (!tracing.finds_borders) return places;
  places.borders = find_borders(places.shapes, tracing.tolerance);
  for (const auto& [first, second, at] : places.borders.overlaps) {
    findings.warn(places.sources[second],
                  fmt::format("'{}' overlaps '{}' ({}) near {:g}, {:g}.", places.names[second],
                              places.names[first], places.sources[first], at.x, at.y));
  }
  return places;
}

std::vector<std::string> distinct_names(const TracedPlaces& places, Findings& findings) {
  std::vector<std::string> names = numbered_if_repeated(places.names);
  const NameList drawn(places.names);
  for (std::size_t place = 0; place < names.size(); ++place) {
    const std::string& name = places.names[place];
    if (!is_printable(name)) {
      findings.error(places.sources[place],
                     fmt::format("The name '{}' holds a control character.", name));
    }
    if (names[place] == name) continue;
    findings.warn(places.sources[place],
                  fmt::format("The name '{}' is also used at {}, so this is '{}'. To make them one "
                              "place, put both in a group and name only the group.",
                              name, places.sources[*drawn.find(name)], names[place]));
  }
  return names;
}

void warn_of_doubt(const TracedPlaces& places, ShapePair pair, Findings& findings) {
  findings.warn(places.sources[pair.second],
                fmt::format("'{}' and '{}' meet too briefly to be sure of a border, and are not "
                            "linked. Settle it under [links].",
                            places.names[pair.first], places.names[pair.second]));
}

}  // namespace redoubt
