// Turns fingers into a pointer. A tap clicks and a long press hovers. A drag scrolls a panel, or
// else drags what it began on. Two fingers on the board pinch.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/ui/kit/frame_input.hpp"

namespace redoubt {

class TouchInput {
 public:
  /// Returns the pointer events that the change stands for. A frame must be drawn after a finger
  /// has come down, so that it is known what lies under it.
  std::vector<InputEvent> apply(const input::TouchChanged& change, double now, float scale,
                                FrameInput& frame);

  /// For a frame with no event waiting. Returns the delay after which it needs another.
  std::optional<double> advance(double now);

  /// It lasts after the finger has left, until the next touch.
  bool is_long_press() const { return mode_ == Mode::kLongPress; }

 private:
  enum class Mode { kIdle, kUndecided, kDragging, kScrolling, kPinching, kLongPress };

  std::vector<InputEvent> begin(int finger, ImVec2 at, double now);
  std::vector<InputEvent> move(ImVec2 from, ImVec2 to, double now, float scale);
  std::vector<InputEvent> end(ImVec2 at, bool is_cancelled, double now);
  std::vector<InputEvent> start_drag(ImVec2 at);
  void pinch(int finger, ImVec2 to, FrameInput& frame) const;
  void scroll_by(float pixels) const;

  std::map<int, ImVec2> fingers_;
  Mode mode_ = Mode::kIdle;
  ImVec2 start_;
  double began_ = 0;
  bool began_on_board_ = false;
  ImGuiID scrolled_ = 0;  ///< The window.
  float speed_ = 0;       ///< Of the scrolling, in pixels a second.
  double scrolled_at_ = 0;
};

/// Call it after a widget that a sideways drag works, such as a slider.
void take_sideways_drags();

}  // namespace redoubt
