#include "client/platform/desktop/window_size.hpp"

#include <windows.h>

namespace redoubt {

// Maximised without its frame, a window covers the taskbar too.
void set_fullscreen(sf::WindowHandle window, bool is_on) {
  const LONG style = GetWindowLongW(window, GWL_STYLE);
  ShowWindow(window, SW_RESTORE);
  const LONG bare = style & ~(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE);
  RECT before{};
  GetWindowRect(window, &before);
  SetWindowLongW(window, GWL_STYLE, is_on ? bare : bare | WS_OVERLAPPEDWINDOW);
  SetWindowPos(window, nullptr, before.left, before.top, before.right - before.left,
               before.bottom - before.top, SWP_NOZORDER | SWP_FRAMECHANGED);
  if (is_on) ShowWindow(window, SW_MAXIMIZE);
}

void fit_to_screen(sf::WindowHandle window) {
  RECT room{};
  RECT frame{};
  SystemParametersInfoW(SPI_GETWORKAREA, 0, &room, 0);
  GetWindowRect(window, &frame);
  if (frame.right > room.right || frame.bottom > room.bottom) ShowWindow(window, SW_MAXIMIZE);
}

}  // namespace redoubt
