#include "client/ui/painters/board_painter.hpp"

#include "client/ui/painters/drawn_painter.hpp"
#include "client/ui/painters/globe_painter.hpp"
#include "client/ui/painters/hex_painter.hpp"
#include "client/ui/painters/star_painter.hpp"

namespace redoubt {

std::unique_ptr<BoardPainter> painter_for(const BoardGeometry& geometry) {
  if (geometry.stars()) return std::make_unique<StarPainter>(geometry);
  if (geometry.globe()) return std::make_unique<GlobePainter>(geometry);
  if (geometry.grid()) return std::make_unique<HexPainter>(geometry);
  return std::make_unique<DrawnPainter>(geometry);
}

}  // namespace redoubt
