// Asks the window manager to fill the screen with a window. SFML would make a new window for that,
// and change the screen's mode.
#pragma once

namespace redoubt {

void set_fullscreen(unsigned long window, bool is_on);

}  // namespace redoubt
