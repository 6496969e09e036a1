#include "client/mapper/galaxy_picture.hpp"

#include "common/board/svg_writing.hpp"
#include "common/galaxy/galaxy.hpp"

namespace redoubt {

std::string galaxy_picture(const pb::Board& board) {
  constexpr double kLightYear = kBoardUnitsPerLightYear;
  pugi::xml_document xml;
  const pugi::xml_node svg = begin_picture(xml, board, board.name());
  int number = 0;
  for (const pb::BoardPlace& star : board.places()) {
    const Point at{static_cast<double>(star.centre().x()), static_cast<double>(star.centre().y())};
    add_element(svg, "circle",
                {{"cx", figure(at.x)},
                 {"cy", figure(at.y)},
                 {"r", figure(kLightYear)},
                 {"fill", "#fff3cf"}});
    add_text(svg, std::to_string(++number), at + Point{0, 2.1 * kLightYear}, 1.7 * kLightYear,
             "middle")
        .attribute("fill") = "#9aa6c4";
  }
  return end_picture(xml, board, board.height(), 2.5);
}

}  // namespace redoubt
