#include "client/platform/desktop/keyboard_layout.hpp"

#include <array>
#include <string_view>
#include <utility>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>

namespace redoubt {
namespace {

/// What an American keyboard has at that position, among its letters and digits.
Key key_at(unsigned position) {
  constexpr auto kRows = std::to_array<std::pair<unsigned, std::string_view>>(
      {{10, "1234567890"}, {24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}});
  for (const auto& [first, row] : kRows) {
    if (position < first || position - first >= row.size()) continue;
    const char label = row[position - first];
    return label >= 'a' ? letter_key(label - 'a') : digit_key(label - '0');
  }
  return Key::kNone;
}

}  // namespace

KeyboardLayout::KeyboardLayout(sf::WindowHandle window) {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) return;
  display_.reset(display, XCloseDisplay);
  XSelectInput(display, window, KeyPressMask);
  XSync(display, False);
}

Key KeyboardLayout::next_press() {
  auto* display = static_cast<Display*>(display_.get());
  if (display == nullptr) return Key::kNone;
  XSync(display, False);
  XEvent event{};
  while (event.type != KeyPress) {
    if (XPending(display) == 0) return Key::kNone;
    XNextEvent(display, &event);
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
  }
  KeySym symbol = NoSymbol;
  XLookupString(&event.xkey, nullptr, 0, &symbol, nullptr);
  if (symbol == XK_plus) return Key::kPlus;
  if (symbol == XK_minus) return Key::kMinus;
  const Key key = key_at(event.xkey.keycode);
  // A Latin layout's letters are where it says, which SFML knows.
  return key >= Key::k0 || symbol > XK_ydiaeresis ? key : Key::kNone;
}

}  // namespace redoubt
