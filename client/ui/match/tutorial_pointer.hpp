// In a tutorial, rings the control to press next, and says what it is for.
#pragma once

#include "client/ui/painters/scene.hpp"

namespace redoubt {

/// Call `Ui::list_controls` before the screen is drawn, and this after. While a page lies over the
/// board, there are no words.
void draw_tutorial_pointer(Ui& ui, const Scene& scene, const Rect& board,
                           const std::optional<Rect>& page);

}  // namespace redoubt
