// The editor's tools and their settings.
#pragma once

#include "client/ui/editor/editor_canvas.hpp"

namespace redoubt {

void draw_tool_panel(Ui& ui, const Rect& where, EditorCanvas& editor_canvas, Brush& brush);

/// Digits choose a tool, and the square brackets a size.
void read_tool_keys(Ui& ui, Brush& brush);

}  // namespace redoubt
