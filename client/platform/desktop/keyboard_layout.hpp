// Names the keys that SFML 2.5 cannot, on layouts other than the American one. SFML gives no key's
// position, so this listens to the same window on a connection of its own.
#pragma once

#include <memory>

#include "client/platform/input.hpp"

namespace redoubt {

class KeyboardLayout {
 public:
  explicit KeyboardLayout(unsigned long window);

  /// Call it once for each key press that SFML reports. kNone unless it is one of those keys.
  Key next_press();

 private:
  std::shared_ptr<void> display_;
};

}  // namespace redoubt
