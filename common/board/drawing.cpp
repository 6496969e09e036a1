#include "common/board/drawing.hpp"

#include <set>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/board/svg_document.hpp"
#include "common/board/svg_element.hpp"
#include "common/board/svg_scanner.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

using NameOrigin = ElementName::Origin;

/// What an element inherits from those around it.
struct Surroundings {
  Affine placing;
  Point viewport{100, 100};
  FillRule rule = FillRule::kNonZero;
  bool filled = true;
  bool visible = true;
  bool clear = false;  ///< Wholly transparent.
  int depth = 0;
};

/// A shape, or a group that holds some.
struct Branch {
  pugi::xml_node element;
  ElementName name;
  NameOrigin best_name_within = NameOrigin::kNone;
  std::vector<Ring> rings;
  FillRule rule = FillRule::kNonZero;
  bool solid = false;  ///< Whether it, or anything in it, has a fill that shows.
  std::vector<Branch> children;
};

/// Stops the whole walk, where an InputError only costs one element.
struct LimitPassed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool is_layer(pugi::xml_node element) {
  return std::string_view(element.attribute("inkscape:groupmode").value()) == "layer";
}

std::string unreadable(pugi::xml_node element, const ElementName& name, std::string_view why) {
  if (name.text.empty()) return fmt::format("A <{}> was left out. {}", tag_of(element), why);
  return fmt::format("'{}' was left out. {}", name.text, why);
}

class BranchReader {
 public:
  BranchReader(const SvgDocument& document, Findings& findings, std::set<pugi::xml_node> skipped)
      : document_(document), findings_(findings), skipped_(std::move(skipped)) {}

  /// Reads what is in `top`, whether or not it and the groups around it are hidden.
  Branch read_within(pugi::xml_node top) {
    Branch branch{top};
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
  Surroundings surroundings_within(pugi::xml_node element) const {
    if (element != document_.root())
      return entering(element, surroundings_within(element.parent()));
    // The outermost viewBox only scales the whole picture, so its units are kept as they are.
    Surroundings around = styled(element, {});
    const Point page = lengths_of(element, "width", "height", around.viewport, around.viewport);
    around.viewport = viewport_of(element, page).size;
    return around;
  }

  Surroundings styled(pugi::xml_node element, Surroundings around) const {
    const auto given = [&](const char* name) {
      const std::string_view value = document_.property(element, name);
      return value.empty() || value == "inherit" ? std::nullopt : std::optional(value);
    };
    if (const auto paint = given("fill")) around.filled = paint != "none";
    if (const auto opacity = given("opacity")) {
      around.clear = around.clear || opacity->find_first_not_of("0.%") == std::string_view::npos;
    }
    if (const auto shown = given("visibility")) around.visible = shown == "visible";
    if (const auto rule = given("fill-rule")) {
      around.rule = rule == "evenodd" ? FillRule::kEvenOdd : FillRule::kNonZero;
    }
    try {
      around.placing = around.placing * parse_transform(given("transform").value_or(""));
    } catch (const InputError& fault) {
      throw InputError(fmt::format("Its 'transform' cannot be read. {}", fault.what()));
    }
    ++around.depth;
    return around;
  }

  /// `user` is the `use` that copies the element, which may set the size of a viewport.
  Surroundings entering(pugi::xml_node element, const Surroundings& outside,
                        pugi::xml_node user = {}) const {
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

  void add_children(Branch& parent, pugi::xml_node element, const Surroundings& around) {
    for (const pugi::xml_node child : element.children()) {
      if (child.type() != pugi::node_element || skipped_.contains(child)) continue;
      add(parent, child, around);
      // A `switch` shows only one of its children.
      if (tag_of(element) == "switch" && !parent.children.empty()) return;
    }
  }

  void add(Branch& parent, pugi::xml_node element, const Surroundings& outside,
           pugi::xml_node user = {}) {
    check_limits(element, outside.depth);
    if (document_.property(element, "display") == "none" || is_lettering(element)) return;
    Branch branch{element, name_of(element)};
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

  void read_content(Branch& branch, const Surroundings& outside, pugi::xml_node user) {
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
      if (!around.visible || (!around.filled && !path->closed)) return;
      place(path->rings, around.placing);
      check_limits(element, outside.depth);
      branch.rings = std::move(path->rings);
      branch.rule = around.rule;
      branch.solid = around.filled && !around.clear;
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
  std::size_t elements_ = 0;
  std::size_t corners_ = 0;
};

/// A group is one figure when it is better named than anything in it.
bool is_one_figure(const Branch& branch, bool holds_everything) {
  if (branch.children.empty()) return true;
  if (branch.name.origin < NameOrigin::kId || is_layer(branch.element)) return false;
  const bool one_shape = branch.children.size() == 1 && branch.children.front().children.empty();
  if (tag_of(branch.element) == "use") {
    return one_shape || branch.name.origin >= branch.best_name_within;
  }
  return branch.name.origin > branch.best_name_within && (one_shape || !holds_everything);
}

void pick_figures(Branch& group, bool holds_everything, std::vector<Branch*>& picked) {
  holds_everything = holds_everything && group.children.size() == 1;
  for (Branch& child : group.children) {
    if (is_one_figure(child, holds_everything)) {
      picked.push_back(&child);
      continue;
    }
    // An unnamed copy is known by its `use`, since its original may have many.
    if (Branch& copy = child.children.front();
        tag_of(child.element) == "use" && copy.name.text.empty()) {
      copy.name = child.name;
      if (copy.children.empty()) copy.element = child.element;
    }
    pick_figures(child, holds_everything, picked);
  }
}

void paint(Branch& branch, Figure& figure) {
  Filled filled = fill(std::move(branch.rings), branch.rule);
  std::ranges::move(filled.shape, std::back_inserter(figure.shape));
  if (filled.crossing) figure.crossing = filled.crossing;
  // Beside solid shapes, a hollow one is a frame or a ring that draws the eye to a small place.
  for (Branch& child : branch.children) {
    if (child.solid || !figure.solid) paint(child, figure);
  }
}

std::vector<Figure> figures_of(const SvgDocument& document, Branch top, Findings& findings) {
  std::vector<Branch*> picked;
  pick_figures(top, true, picked);
  if (picked.size() > kMostPlaces) {
    throw InputError(fmt::format("{}: There are {} shapes; the limit is {} places.",
                                 document.where(top.element), picked.size(), kMostPlaces));
  }
  std::vector<Figure> figures;
  for (Branch* branch : picked) {
    Figure figure{branch->name.text, document.where(branch->element)};
    figure.named_by_hand = branch->name.origin >= NameOrigin::kId;
    figure.solid = branch->solid;
    try {
      paint(*branch, figure);
      if (!branch->children.empty()) figure.shape = unite(figure.shape);
    } catch (const std::runtime_error& fault) {
      findings.error(figure.where, unreadable(branch->element, branch->name, fault.what()));
      continue;
    }
    if (area(figure.shape) > 0) {
      figures.push_back(std::move(figure));
    } else if (figure.named_by_hand) {
      findings.warn(figure.where, unreadable(branch->element, branch->name, "It has no area."));
    }
  }
  return figures;
}

/// The groups with this name or id. Inkscape's layers win over plain groups.
std::vector<pugi::xml_node> groups_called(const SvgDocument& document, std::string_view name) {
  const std::string key = name_key(name);
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node group : document.groups()) {
    if (key.empty()) break;
    if (name_key(name_of(group).text) == key || name_key(group.attribute("id").value()) == key) {
      found.push_back(group);
    }
  }
  if (std::ranges::any_of(found, is_layer)) std::erase_if(found, std::not_fn(is_layer));
  return found;
}

}  // namespace

Drawing::Drawing(std::string_view bytes, const std::string& source, Findings& findings)
    : document_(std::make_unique<const SvgDocument>(bytes, source, findings)) {}

Drawing::~Drawing() = default;

const std::string& Drawing::source() const { return document_->source(); }

Box Drawing::page() const {
  const pugi::xml_node root = document_->root();
  const Point unstated = Surroundings{}.viewport;
  const Viewport view = viewport_of(root, lengths_of(root, "width", "height", unstated, unstated));
  const Point corner = viewport_of(root, view.size).placing({}) * -1;
  return {corner, corner + view.size};
}

std::optional<std::string> Drawing::lacks_layer(std::string_view layer) const {
  if (!groups_called(*document_, layer).empty()) return std::nullopt;
  std::vector<std::string> known;
  for (const pugi::xml_node group : document_->groups()) {
    if (std::string name = name_of(group).text; !name.empty()) known.push_back(std::move(name));
  }
  return printable(
      fmt::format("{} has no layer '{}'.{}", source(), layer, did_you_mean(layer, known)));
}

std::vector<Figure> Drawing::layer(std::string_view name, Findings& findings) const {
  BranchReader reader(*document_, findings, {});
  std::vector<Figure> figures;
  for (const pugi::xml_node group : groups_called(*document_, name)) {
    std::ranges::move(figures_of(*document_, reader.read_within(group), findings),
                      std::back_inserter(figures));
  }
  return figures;
}

std::vector<Figure> Drawing::all_but(const std::vector<std::string>& layers,
                                     Findings& findings) const {
  std::set<pugi::xml_node> skipped;
  for (const std::string& name : layers) {
    for (const pugi::xml_node group : groups_called(*document_, name)) skipped.insert(group);
  }
  BranchReader reader(*document_, findings, std::move(skipped));
  return figures_of(*document_, reader.read_within(document_->root()), findings);
}

}  // namespace redoubt
