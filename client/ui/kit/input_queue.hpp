// Feeds the window's events to ImGui no faster than it can see them. ImGui 1.86 samples buttons and
// keys once a frame, and would lose a press and release that fall within one.
#pragma once

#include <deque>
#include <vector>

#include "client/ui/kit/ui.hpp"

namespace redoubt {

class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  bool empty() const { return events_.empty(); }

  /// Passes on one frame's worth, and returns the keys that it pressed.
  std::vector<KeyPress> feed(ImGuiIO& io);

 private:
  std::deque<InputEvent> events_;
};

/// Tells ImGui which keys edit text.
void map_keys(ImGuiIO& io);

}  // namespace redoubt
