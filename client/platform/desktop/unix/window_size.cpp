#include "client/platform/desktop/window_size.hpp"

#include <X11/Xlib.h>

namespace redoubt {

void set_fullscreen(sf::WindowHandle window, bool is_on) {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr) return;
  XEvent event{};
  event.xclient.type = ClientMessage;
  event.xclient.window = window;
  event.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
  event.xclient.format = 32;
  event.xclient.data.l[0] = is_on ? 1 : 0;
  event.xclient.data.l[1] =
      static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
  XSendEvent(display, DefaultRootWindow(display), False,
             SubstructureRedirectMask | SubstructureNotifyMask, &event);
  XCloseDisplay(display);
}

void fit_to_screen(sf::WindowHandle /*window*/) {}  // The window manager does.

}  // namespace redoubt
