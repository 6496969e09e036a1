#include "common/board/drawing.hpp"

#include <set>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/board/svg_branches.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

using NameOrigin = ElementName::Origin;

bool is_layer(pugi::xml_node element) {
  return std::string_view(element.attribute("inkscape:groupmode").value()) == "layer";
}

/// A group is one figure when it is better named than anything in it.
bool is_one_figure(const SvgBranch& branch, bool holds_everything) {
  if (branch.children.empty()) return true;
  if (branch.name.origin < NameOrigin::kId || is_layer(branch.element)) return false;
  const bool one_shape = branch.children.size() == 1 && branch.children.front().children.empty();
  if (tag_of(branch.element) == "use") {
    return one_shape || branch.name.origin >= branch.best_name_within;
  }
  return branch.name.origin > branch.best_name_within && (one_shape || !holds_everything);
}

void pick_figures(SvgBranch& group, bool holds_everything, std::vector<SvgBranch*>& picked) {
  holds_everything = holds_everything && group.children.size() == 1;
  for (SvgBranch& child : group.children) {
    if (is_one_figure(child, holds_everything)) {
      picked.push_back(&child);
      continue;
    }
    // An unnamed copy is known by its `use`, since its original may have many.
    if (SvgBranch& copy = child.children.front();
        tag_of(child.element) == "use" && copy.name.text.empty()) {
      copy.name = child.name;
      if (copy.children.empty()) copy.element = child.element;
    }
    pick_figures(child, holds_everything, picked);
  }
}

void paint(SvgBranch& branch, Figure& figure) {
  Filled filled = fill(std::move(branch.rings), branch.rule);
  std::ranges::move(filled.shape, std::back_inserter(figure.shape));
  if (filled.crossing) figure.crossing = filled.crossing;
  // Beside solid shapes, a hollow one is a frame or a ring that draws the eye to a small place.
  for (SvgBranch& child : branch.children) {
    if (child.solid || !figure.solid) paint(child, figure);
  }
}

std::vector<Figure> figures_of(const SvgDocument& document, SvgBranch top, Findings& findings) {
  std::vector<SvgBranch*> picked;
  pick_figures(top, true, picked);
  if (picked.size() > kMostPlaces) {
    throw InputError(fmt::format("{}: There are {} shapes; the limit is {} places.",
                                 document.where(top.element), picked.size(), kMostPlaces));
  }
  std::vector<Figure> figures;
  for (SvgBranch* branch : picked) {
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
  const Viewport view =
      viewport_of(root, lengths_of(root, "width", "height", kUnstatedViewport, kUnstatedViewport));
  const Point corner = viewport_of(root, view.size).placing({}) * -1;
  return {corner, corner + view.size};
}

bool Drawing::has_layer(std::string_view name) const {
  return !groups_called(*document_, name).empty();
}

std::vector<std::string> Drawing::layer_names() const {
  constexpr std::size_t kMostListed = 16;
  struct Group {
    std::string name;
    std::ptrdiff_t members = 0;
    std::size_t position = 0;
  };
  std::vector<Group> groups;
  std::set<std::string> keys;
  for (const pugi::xml_node group : document_->groups()) {
    std::string name = printable(name_of(group).text);
    const auto members = std::distance(group.begin(), group.end());
    if (!name.empty() && (members > 1 || is_layer(group)) && keys.insert(name_key(name)).second)
      groups.push_back({std::move(name), members, groups.size()});
  }
  std::ranges::stable_sort(groups, std::greater(), &Group::members);
  groups.resize(std::min(groups.size(), kMostListed));
  std::ranges::sort(groups, {}, &Group::position);
  std::vector<std::string> names;
  names.reserve(groups.size());
  for (Group& group : groups) names.push_back(std::move(group.name));
  return names;
}

std::vector<Figure> Drawing::layer(std::string_view name, Findings& findings) const {
  std::vector<Figure> figures;
  read_branches(*document_, groups_called(*document_, name), {}, findings, [&](SvgBranch top) {
    std::ranges::move(figures_of(*document_, std::move(top), findings),
                      std::back_inserter(figures));
  });
  return figures;
}

std::vector<Figure> Drawing::all_but(const std::vector<std::string>& layers,
                                     Findings& findings) const {
  std::set<pugi::xml_node> skipped;
  for (const std::string& name : layers) {
    for (const pugi::xml_node group : groups_called(*document_, name)) skipped.insert(group);
  }
  std::vector<Figure> figures;
  read_branches(*document_, {document_->root()}, std::move(skipped), findings,
                [&](SvgBranch top) { figures = figures_of(*document_, std::move(top), findings); });
  return figures;
}

}  // namespace redoubt
