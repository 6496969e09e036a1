// The map's name, and what is wrong with it. A click on a flaw goes there and takes up the tool for
// it.
#pragma once

#include "client/ui/editor/editor_canvas.hpp"

namespace redoubt {

void draw_check_panel(Ui& ui, const Rect& where, EditorCanvas& editor_canvas, Brush& brush);

}  // namespace redoubt
