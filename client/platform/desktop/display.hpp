// What the desktop offers, asked before SFML is, since SFML aborts where there is no display.
#pragma once

#include <memory>

namespace redoubt {

/// Keep it until the window is open: a bare X server restarts when its last client leaves.
class Desktop {
 public:
  /// Throws InputError if no window can be opened.
  Desktop();

  /// 1 at 96 dots an inch.
  float scale() const { return scale_; }

 private:
  std::shared_ptr<void> display_;
  float scale_ = 1;
};

}  // namespace redoubt
