// The ways of sizing a window that SFML lacks.
#pragma once

#include <SFML/Window/WindowHandle.hpp>

namespace redoubt {

/// SFML would make a new window for this, and change the screen's mode.
void set_fullscreen(sf::WindowHandle window, bool is_on);

/// Maximises a new window that does not fit beside the taskbar, with its frame.
void fit_to_screen(sf::WindowHandle window);

}  // namespace redoubt
