#include "client/platform/desktop/keyboard_layout.hpp"

namespace redoubt {

// Windows gives each layout's keys Latin letters and digits, so SFML can name them all.
KeyboardLayout::KeyboardLayout(sf::WindowHandle /*window*/) {}
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is a member under X11.
Key KeyboardLayout::next_press() { return Key::kNone; }

}  // namespace redoubt
