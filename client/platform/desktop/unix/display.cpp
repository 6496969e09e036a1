#include "client/platform/desktop/display.hpp"

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <memory>

#include <X11/Xlib.h>

#include "common/base/files.hpp"

namespace redoubt {

Desktop::Desktop() {
  // Dead keys and input methods work only if this is done before SFML opens the display.
  std::setlocale(LC_CTYPE, "");
  XSetLocaleModifiers("");
  std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) {
    throw InputError(
        "Redoubt needs a desktop, and cannot open a display. Check that DISPLAY is set.");
  }
  int unused = 0;
  if (XQueryExtension(display.get(), "GLX", &unused, &unused, &unused) == 0) {
    throw InputError("Redoubt needs OpenGL, and this display has none.");
  }
  const char* dots = XGetDefault(display.get(), "Xft", "dpi");
  const float scale = dots != nullptr ? std::strtof(dots, nullptr) / 96 : 1;
  if (std::isfinite(scale)) scale_ = std::clamp(std::round(scale * 4) / 4, 1.0F, 3.0F);
  display_ = std::move(display);
}

}  // namespace redoubt
