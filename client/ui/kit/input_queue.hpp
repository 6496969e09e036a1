// Feeds the window's events to ImGui no faster than it can see them. ImGui 1.86 samples buttons and
// keys once a frame, and would lose a press and release that fall within one.
#pragma once

#include <deque>

#include "client/ui/kit/touch_input.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class InputQueue {
 public:
  void push(const InputEvent& event) { events_.push_back(event); }
  bool empty() const { return events_.empty(); }

  /// Passes one frame's worth to ImGui, and returns the rest of it.
  FrameInput feed(Ui& ui, double now);

 private:
  std::deque<InputEvent> events_;
  TouchInput touch_;
  std::size_t made_by_touch_ = 0;  ///< How many of the first events stand for a finger.
  bool is_by_finger_ = false;
};

/// Tells ImGui which keys edit text.
void map_keys(ImGuiIO& io);

}  // namespace redoubt
