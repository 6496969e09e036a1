#include "client/platform/desktop/display.hpp"

#include <windows.h>

namespace redoubt {

// The program's manifest keeps Windows from stretching the window instead.
Desktop::Desktop() : scale_(static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI) {}

}  // namespace redoubt
