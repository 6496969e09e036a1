// The whole board in a corner, with a frame round what the camera shows. A click moves the camera.
#pragma once

#include "client/ui/painters/board_painter.hpp"

namespace redoubt {

/// At the bottom left of the camera's viewport. `version` must change whenever the View does.
void draw_minimap(Ui& ui, Camera& camera, BoardPainter& painter, const Legend& legend,
                  const View& view, std::uint64_t version);

}  // namespace redoubt
