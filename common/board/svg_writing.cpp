#include "common/board/svg_writing.hpp"

#include <sstream>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

const char* scenery_fill(std::string_view kind) {
  if (kind == "nebula") return "#3a2858";
  return kind == "water" ? kPictureSea : "#e4e4dc";
}

}  // namespace

pugi::xml_node add_element(pugi::xml_node parent, const char* tag, SvgAttributes attributes) {
  pugi::xml_node element = parent.append_child(tag);
  for (const auto& [name, value] : attributes) element.append_attribute(name) = value.c_str();
  return element;
}

pugi::xml_node add_text(pugi::xml_node parent, const std::string& text, Point at, double size,
                        const char* anchor) {
  const auto element = add_element(parent, "text",
                                   {{"x", figure(at.x)},
                                    {"y", figure(at.y + size * 0.35)},
                                    {"font-size", figure(size)},
                                    {"text-anchor", anchor},
                                    {"fill", kPictureInk}});
  element.text() = printable(text).c_str();
  return element;
}

std::string figure(double value) { return fmt::format("{:.6g}", value); }

std::string path_through(std::span<const Point> points) {
  std::string data;
  for (const Point point : points) {
    data += fmt::format("{}{:.0f},{:.0f}", data.empty() ? 'M' : ' ', point.x, point.y);
  }
  return data;
}

std::string path_round(const PolygonMessages& shape) {
  std::string data;
  for (const Polygon& polygon : shape_of(shape)) {
    for (const Ring& ring : polygon) data += path_through(ring) + 'Z';
  }
  return data;
}

pugi::xml_node begin_picture(pugi::xml_document& xml, const pb::Board& board,
                             const std::string& title) {
  auto svg = add_element(xml.root(), "svg",
                         {{"xmlns", "http://www.w3.org/2000/svg"},
                          {"font-family", "Inter, sans-serif"},
                          {"stroke-linejoin", "round"}});
  svg.append_child("title").text() = printable(title).c_str();
  add_element(svg, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}});
  add_element(svg, "rect",
              {{"width", figure(board.width())},
               {"height", figure(board.height())},
               {"fill", board.is_space() ? "#0c1020" : kPictureSea}});
  for (const auto& scenery : board.scenery()) {
    add_element(svg, "path",
                {{"d", path_round(scenery.shape())}, {"fill", scenery_fill(scenery.kind())}});
  }
  return svg;
}

std::string end_picture(pugi::xml_document& xml, const pb::Board& board, double height,
                        double units_a_pixel) {
  pugi::xml_node svg = xml.document_element();
  svg.append_attribute("viewBox") = fmt::format("0 0 {} {:.0f}", board.width(), height).c_str();
  svg.append_attribute("width") = figure(board.width() / units_a_pixel).c_str();
  svg.append_attribute("height") = figure(height / units_a_pixel).c_str();
  std::ostringstream text;
  xml.save(text, " ");
  return text.str();
}

}  // namespace redoubt
