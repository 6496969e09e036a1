// What an SVG element shows, as a tree of outlines with styles, transforms and copies worked out.
#pragma once

#include <functional>
#include <set>

#include "common/board/svg_document.hpp"
#include "common/board/svg_element.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {

/// For a drawing that states no size.
inline constexpr Point kUnstatedViewport{100, 100};

/// A shape, or a group that holds some.
struct SvgBranch {
  pugi::xml_node element;
  ElementName name;
  ElementName::Origin best_name_within = ElementName::Origin::kNone;
  std::vector<Ring> rings;
  FillRule rule = FillRule::kNonZero;
  bool solid = false;  ///< Whether it, or anything in it, has a fill that shows.
  std::vector<SvgBranch> children;
};

/// Hands `take` what is in each of `tops`, whether or not it and the groups around it are hidden.
/// An element that cannot be read is left out, with a finding. Throws InputError if together they
/// are too large.
void read_branches(const SvgDocument& document, const std::vector<pugi::xml_node>& tops,
                   std::set<pugi::xml_node> skipped, Findings& findings,
                   const std::function<void(SvgBranch)>& take);

/// The finding for an element that is left out.
std::string unreadable(pugi::xml_node element, const ElementName& name, std::string_view why);

}  // namespace redoubt
