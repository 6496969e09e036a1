// What pictures of a board have in common, as SVG. Whoever includes it links pugixml.
#pragma once

#include <span>
#include <string>
#include <utility>

#include <pugixml.hpp>

#include "common/board/board_shapes.hpp"

namespace redoubt {

inline constexpr auto kPictureSea = "#b4cedc";
inline constexpr auto kPictureInk = "#2b2620";

using SvgAttributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* tag, SvgAttributes attributes);

/// One line, made printable, whose middle is level with `at`.
pugi::xml_node add_text(pugi::xml_node parent, const std::string& text, Point at, double size,
                        const char* anchor);

std::string figure(double value);
std::string path_through(std::span<const Point> points);
std::string path_round(const PolygonMessages& shape);

/// Draws the sea, or space, and the scenery, and returns the `svg` element.
pugi::xml_node begin_picture(pugi::xml_document& xml, const pb::Board& board,
                             const std::string& title);

/// The document's text. `height` covers the board and whatever was drawn below it.
std::string end_picture(pugi::xml_document& xml, const pb::Board& board, double height,
                        double units_a_pixel = 10);

}  // namespace redoubt
