#include "common/board/svg_element.hpp"

#include <array>
#include <charconv>
#include <numbers>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/svg_document.hpp"
#include "common/board/svg_scanner.hpp"

namespace redoubt {
namespace {

/// An id without its serial number, and without the brackets of Illustrator's "<Path>".
std::string stem_of(std::string_view id) {
  if (id.starts_with('<')) id.remove_prefix(1);
  return name_key(id.substr(0, id.find_last_not_of("0123456789-_ >") + 1));
}

/// Whether an id is of the kind that editors make up, such as "path812-3" or "Layer_1".
bool is_editors_id(std::string_view id) {
  constexpr auto kShapes = std::to_array<std::string_view>(
      {"g", "path", "rect", "circle", "ellipse", "polygon", "polyline", "use", "svg", "group",
       "vector", "shape", "xmlid", "page", "rectangle", "compound_path", "compound path"});
  constexpr auto kLayers =
      std::to_array<std::string_view>({"layer", "calque", "ebene", "capa", "livello", "camada",
                                       "laag", "warstwa", "слой", "图层", "レイヤー"});
  const std::string stem = stem_of(id);
  return std::ranges::count(kShapes, stem) + std::ranges::count(kLayers, stem) > 0;
}

/// A character below U+10000, as UTF-8.
std::string encoded(unsigned code) {
  const auto tail = [&](int shift) { return static_cast<char>(0x80 | (code >> shift & 0x3F)); };
  if (code < 0x80) return {static_cast<char>(code)};
  if (code < 0x800) return {static_cast<char>(0xC0 | code >> 6), tail(0)};
  return {static_cast<char>(0xE0 | code >> 12), tail(6), tail(0)};
}

/// Illustrator writes a character that an id may not hold as `_x27_`, and CorelDRAW as `_x0027_`.
std::string unescaped_id(std::string_view id) {
  constexpr std::size_t kLongestEscape = 7;
  std::string text;
  while (!id.empty()) {
    const std::size_t end = id.starts_with("_x") ? id.substr(0, kLongestEscape).find('_', 2) : 0;
    unsigned code = 0;
    const bool escape = (end == 4 || end == 6) &&
                        std::from_chars(&id[2], &id[end], code, 16).ptr == &id[end] &&
                        is_utf8(encoded(code));
    text += escape ? encoded(code) : std::string(1, id.front());
    id.remove_prefix(escape ? end + 1 : 1);
  }
  return text;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char letter : trimmed(text)) {
    const bool space = trimmed({&letter, 1}).empty();
    if (!space || line.back() != ' ') line += space ? ' ' : letter;
  }
  return line;
}

/// Runs `parse` on an attribute, and names the attribute if that fails.
template <class Parse>
auto parsed_attribute(pugi::xml_node element, const char* name, Parse parse) {
  try {
    return parse(element.attribute(name).value());
  } catch (const InputError& fault) {
    throw InputError(fmt::format("Its '{}' cannot be read. {}", name, fault.what()));
  }
}

double length_of(pugi::xml_node element, const char* name, double whole, double fallback) {
  return parsed_attribute(element, name, [&](std::string_view text) {
    return trimmed(text).empty() || text == "auto" ? fallback : parse_length(text, whole);
  });
}

/// Where only one of `rx` and `ry` is given, it stands for both.
Point radii_of(pugi::xml_node element, Point viewport) {
  const Point given = lengths_of(element, "rx", "ry", viewport, {-1, -1});
  return {given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y};
}

Path ellipse_path(Point centre, Point radii) {
  if (radii.x <= 0 || radii.y <= 0) return {};
  Ring ring;
  add_arc(ring, centre, radii, 0, 2 * std::numbers::pi);
  ring.pop_back();
  return {{ring}, true};
}

Path rectangle_path(pugi::xml_node element, Point viewport) {
  const Point low = lengths_of(element, "x", "y", viewport);
  const Point size = lengths_of(element, "width", "height", viewport);
  if (size.x <= 0 || size.y <= 0) return {};
  const Point high = low + size;
  const Point given = radii_of(element, viewport);
  if (given.x <= 0 || given.y <= 0) return {{{low, {high.x, low.y}, high, {low.x, high.y}}}, true};

  constexpr double kQuarter = std::numbers::pi / 2;
  const Point r{std::min(given.x, size.x / 2), std::min(given.y, size.y / 2)};
  Ring ring;
  add_arc(ring, high - r, r, 0, kQuarter);
  add_arc(ring, {low.x + r.x, high.y - r.y}, r, kQuarter, kQuarter);
  add_arc(ring, low + r, r, 2 * kQuarter, kQuarter);
  add_arc(ring, {high.x - r.x, low.y + r.y}, r, 3 * kQuarter, kQuarter);
  return {{ring}, true};
}

Ring parse_points(std::string_view text) {
  Ring ring;
  for (SvgScanner scanner(text); !scanner.done();) ring.push_back(scanner.point());
  return ring;
}

}  // namespace

ElementName name_of(pugi::xml_node element) {
  using Origin = ElementName::Origin;
  const auto title = element.find_child([](auto child) { return tag_of(child) == "title"; });
  const std::string id = on_one_line(unescaped_id(element.attribute("id").value()));
  for (const char* given :
       {element.attribute("inkscape:label").value(), element.attribute("name").value(),
        element.attribute("data-name").value(), title.text().get(),
        element.attribute("title").value(), element.attribute("aria-label").value(),
        element.attribute("serif:id").value()}) {
    std::string label = on_one_line(given);
    if (label.empty()) continue;
    const Origin origin = is_editors_id(label) ? Origin::kEditor : Origin::kLabel;
    return {std::move(label), origin};
  }
  if (id.empty()) return {};
  return {id, is_editors_id(id) ? Origin::kEditor : Origin::kId};
}

bool is_lettering(pugi::xml_node element) {
  const std::string_view id = element.attribute("id").value();
  const std::string stem = stem_of(id);
  const bool made_up = (stem == "text" || stem == "flowroot") && stem.size() < id.size();
  return made_up && !element.attribute("inkscape:label");
}

Point lengths_of(pugi::xml_node element, const char* across, const char* down, Point viewport,
                 Point fallback) {
  return {length_of(element, across, viewport.x, fallback.x),
          length_of(element, down, viewport.y, fallback.y)};
}

std::optional<Path> path_of(pugi::xml_node element, Point viewport) {
  const std::string_view tag = tag_of(element);
  if (tag == "path") return parsed_attribute(element, "d", parse_path);
  if (tag == "rect") return rectangle_path(element, viewport);
  if (tag == "circle" || tag == "ellipse") {
    const double radius = length_of(element, "r", length(viewport) / std::numbers::sqrt2, 0);
    return ellipse_path(lengths_of(element, "cx", "cy", viewport),
                        tag == "circle" ? Point{radius, radius} : radii_of(element, viewport));
  }
  if (tag == "polygon" || tag == "polyline") {
    const Ring ring = parsed_attribute(element, "points", parse_points);
    return Path{{ring}, tag == "polygon" || (!ring.empty() && ring.front() == ring.back())};
  }
  return std::nullopt;
}

Viewport viewport_of(pugi::xml_node element, Point size) {
  const auto box = parsed_attribute(element, "viewBox", parse_numbers);
  if (box.empty()) return {{}, size};
  if (box.size() != 4 || box[2] < 1 / kFarthest || box[3] < 1 / kFarthest) {
    throw InputError("Its 'viewBox' must be four numbers, the last two above zero.");
  }
  const std::string_view fit = element.attribute("preserveAspectRatio").value();
  const auto says = [&](std::string_view word) { return fit.find(word) != std::string_view::npos; };
  Point scale{size.x / box[2], size.y / box[3]};
  if (!says("none")) {
    scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
  }
  const auto share = [&](const char* least, const char* most) {
    if (says(least)) return 0.0;
    return says(most) ? 1.0 : 0.5;
  };
  const Point margin{(size.x - box[2] * scale.x) * share("xMin", "xMax"),
                     (size.y - box[3] * scale.y) * share("YMin", "YMax")};
  return {Affine::translation(margin) * Affine::scaling(scale.x, scale.y) *
              Affine::translation({-box[0], -box[1]}),
          {box[2], box[3]}};
}

}  // namespace redoubt
