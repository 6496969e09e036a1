// Names the keys that SFML 2.5 cannot, on layouts other than the American one. SFML gives no key's
// position, so under X11 this listens to the same window on a connection of its own.
#pragma once

#include <memory>

#include <SFML/Window/WindowHandle.hpp>

#include "client/platform/input.hpp"

namespace redoubt {

class KeyboardLayout {
 public:
  explicit KeyboardLayout(sf::WindowHandle window);

  /// Call it once for each key press that SFML reports. kNone unless it is one of those keys.
  Key next_press();

 private:
  std::shared_ptr<void> display_;
};

}  // namespace redoubt
