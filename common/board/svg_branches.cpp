#include "common/board/svg_branches.hpp"

#include <fmt/format.h>

#include "common/board/svg_scanner.hpp"

namespace redoubt {
namespace {

/// What an element inherits from those around it.
struct Surroundings {
  Affine placing;
  Point viewport = kUnstatedViewport;
  FillRule rule = FillRule::kNonZero;
  bool filled = true;
  bool has_clear_fill = false;
  bool visible = true;
  bool clear = false;  ///< Wholly transparent.
  int depth = 0;
};

/// Stops the whole walk, where an InputError only costs one element.
struct LimitPassed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Box box_of(const SvgBranch& branch) {
  Box box;
  for (const Ring& ring : branch.rings) {
    for (const Point point : ring) box.include(point);
  }
  for (const SvgBranch& child : branch.children) box.include(box_of(child));
  return box;
}

/// A board must be the same on every machine, whatever its language.
bool is_for_english_readers(pugi::xml_node element) {
  const pugi::xml_attribute languages = element.attribute("systemLanguage");
  std::string listed = fmt::format(",{},", languages.value());
  std::erase(listed, ' ');
  return !languages || listed.find(",en,") != listed.npos || listed.find(",en-") != listed.npos;
}

class BranchReader {
 public:
  BranchReader(const SvgDocument& document, Findings& findings, std::set<pugi::xml_node> skipped)
      : document_(document), findings_(findings), skipped_(std::move(skipped)) {}

  /// Reads what is in `top`, whether or not it and the groups around it are hidden.
  SvgBranch read_within(pugi::xml_node top) {
    SvgBranch branch{top};
    try {
      Surroundings around = surroundings_within(top);
      around.visible = true;
      around.clear = false;
      add_children(branch, top, around);
    } catch (const LimitPassed& limit) {
      throw InputError(limit.what());
    } catch (const InputError& fault) {
      findings_.error(document_.where(top), unreadable(top, name_of(top), fault.what()));
    }
    return branch;
  }

 private:
  Surroundings surroundings_within(pugi::xml_node element) {
    if (element != document_.root())
      return entering(element, surroundings_within(element.parent()));
    // The outermost viewBox only scales the whole picture, so its units are kept as they are.
    Surroundings around = styled(element, {});
    const Point page = lengths_of(element, "width", "height", around.viewport, around.viewport);
    around.viewport = viewport_of(element, page).size;
    return around;
  }

  Surroundings styled(pugi::xml_node element, Surroundings around) {
    const auto given = [&](const char* name) {
      const std::string_view value = document_.property(element, name);
      return value.empty() || value == "inherit" ? std::nullopt : std::optional(value);
    };
    const auto is_zero = [](std::string_view number) {
      return number.find_first_not_of("0.%") == std::string_view::npos;
    };
    if (const auto paint = given("fill")) around.filled = paint != "none" && paint != "transparent";
    if (const auto opacity = given("fill-opacity")) around.has_clear_fill = is_zero(*opacity);
    if (const auto opacity = given("opacity")) around.clear = around.clear || is_zero(*opacity);
    if (const auto shown = given("visibility")) around.visible = shown == "visible";
    if (const auto rule = given("fill-rule")) {
      around.rule = rule == "evenodd" ? FillRule::kEvenOdd : FillRule::kNonZero;
    }
    ++around.depth;
    const auto transform = given("transform");
    if (!transform || being_measured_.contains(element)) return around;
    const bool is_of_viewport = given("transform-box").value_or("view-box") == "view-box";
    const Box box = is_of_viewport ? Box{{}, around.viewport} : untransformed_box(element, around);
    try {
      const Point origin = parse_origin(given("transform-origin").value_or(""), box);
      around.placing = around.placing * Affine::translation(origin) * parse_transform(*transform) *
                       Affine::translation(origin * -1);
    } catch (const InputError& fault) {
      throw InputError(fmt::format("Its 'transform' cannot be read. {}", fault.what()));
    }
    return around;
  }

  /// Of all that is in the element, in its own coordinates.
  Box untransformed_box(pugi::xml_node element, Surroundings around) {
    around.placing = {};
    SvgBranch branch{element};
    being_measured_.insert(element);
    read_content(branch, around, {});
    being_measured_.erase(element);
    const Box box = box_of(branch);
    return box.size().x < 0 ? Box{{}, {}} : box;
  }

  /// `user` is the `use` that copies the element, which may set the size of a viewport.
  Surroundings entering(pugi::xml_node element, const Surroundings& outside,
                        pugi::xml_node user = {}) {
    Surroundings around = styled(element, outside);
    const std::string_view tag = tag_of(element);
    if (tag != "use" && tag != "svg" && tag != "symbol") return around;
    const Point outer = around.viewport;
    around.placing = around.placing * Affine::translation(lengths_of(element, "x", "y", outer));
    if (tag == "use") return around;
    const Point own_size = lengths_of(element, "width", "height", outer, outer);
    const Viewport inner =
        viewport_of(element, lengths_of(user, "width", "height", outer, own_size));
    around.placing = around.placing * inner.placing;
    around.viewport = inner.size;
    return around;
  }

  void add_children(SvgBranch& parent, pugi::xml_node element, const Surroundings& around) {
    for (const pugi::xml_node child : element.children()) {
      if (child.type() != pugi::node_element || skipped_.contains(child)) continue;
      add(parent, child, around);
      // A `switch` shows only one of its children.
      if (tag_of(element) == "switch" && !parent.children.empty()) return;
    }
  }

  void add(SvgBranch& parent, pugi::xml_node element, const Surroundings& outside,
           pugi::xml_node user = {}) {
    check_limits(element, outside.depth);
    // A symbol is never shown by itself, so `display` does not apply to it.
    const bool is_hidden =
        document_.property(element, "display") == "none" && tag_of(element) != "symbol";
    if (is_hidden || is_lettering(element) || !is_for_english_readers(element)) return;
    SvgBranch branch{element, name_of(element)};
    if (user && document_.is_copied_often(element)) branch.name = {};
    try {
      read_content(branch, outside, user);
    } catch (const InputError& fault) {
      findings_.error(document_.where(element), unreadable(element, branch.name, fault.what()));
      return;
    }
    if (branch.rings.empty() && branch.children.empty()) return;
    parent.best_name_within =
        std::max({parent.best_name_within, branch.name.origin, branch.best_name_within});
    parent.solid = parent.solid || branch.solid;
    parent.children.push_back(std::move(branch));
  }

  void read_content(SvgBranch& branch, const Surroundings& outside, pugi::xml_node user) {
    const pugi::xml_node element = branch.element;
    const std::string_view tag = tag_of(element);
    if (tag == "use") {
      if (const pugi::xml_node original = document_.original_of(element)) {
        add(branch, original, entering(element, outside), element);
      } else {
        findings_.warn(document_.where(element),
                       unreadable(element, branch.name, "What it copies is not in this file."));
      }
    } else if (tag == "g" || tag == "a" || tag == "switch" || tag == "svg" ||
               (tag == "symbol" && user)) {
      add_children(branch, element, entering(element, outside, user));
    } else if (auto path = path_of(element, outside.viewport)) {
      const Surroundings around = styled(element, outside);
      // An open line with no fill is a river, a road or an arrow.
      const bool has_fill = around.filled && !around.has_clear_fill;
      if (!around.visible || (!has_fill && !path->closed)) return;
      place(path->rings, around.placing);
      check_limits(element, outside.depth);
      branch.rings = std::move(path->rings);
      branch.rule = around.rule;
      branch.solid = has_fill && !around.clear;
    }
  }

  void place(std::vector<Ring>& rings, const Affine& placing) {
    for (Ring& ring : rings) {
      corners_ += ring.size();
      for (Point& point : ring) {
        point = placing(point);
        check_range(point);
      }
    }
  }

  /// Copies of copies can multiply a small file without end.
  void check_limits(pugi::xml_node element, int depth) {
    constexpr std::size_t kMostElements = 1'000'000;
    const auto refuse = [&](std::size_t limit, std::string_view what) {
      throw LimitPassed(fmt::format("{}: With its copies, the drawing is past the limit of {} {}.",
                                    document_.where(element), limit, what));
    };
    if (depth > kDeepestNesting) refuse(kDeepestNesting, "levels of nesting");
    if (++elements_ > kMostElements) refuse(kMostElements, "elements");
    if (corners_ > kMostCorners) refuse(kMostCorners, "corners");
  }

  const SvgDocument& document_;
  Findings& findings_;
  std::set<pugi::xml_node> skipped_;
  std::set<pugi::xml_node> being_measured_;
  std::size_t elements_ = 0;
  std::size_t corners_ = 0;
};

}  // namespace

void read_branches(const SvgDocument& document, const std::vector<pugi::xml_node>& tops,
                   std::set<pugi::xml_node> skipped, Findings& findings,
                   const std::function<void(SvgBranch)>& take) {
  BranchReader reader(document, findings, std::move(skipped));
  for (const pugi::xml_node top : tops) take(reader.read_within(top));
}

std::string unreadable(pugi::xml_node element, const ElementName& name, std::string_view why) {
  if (name.text.empty()) return fmt::format("A <{}> was left out. {}", tag_of(element), why);
  return fmt::format("'{}' was left out. {}", name.text, why);
}

}  // namespace redoubt
