#include "client/play/gestures.hpp"

#include <utility>

namespace redoubt {

std::vector<Gesture> GestureRecogniser::feed(const Pointer& pointer, double slop) {
  std::vector<Gesture> gestures;
  if (pointer.wheel != 0 && pointer.over_board)
    gestures.emplace_back(Zoom{pointer.at, pointer.wheel});

  const bool is_down = pointer.primary || pointer.secondary;
  if (!std::exchange(was_down_, is_down) && is_down && pointer.over_board)
    press_ = {pointer, pointer.at};
  if (!press_) return gestures;

  const Pointer& first = press_->first;
  const bool had_strayed = press_->strayed;
  press_->strayed = had_strayed || length(pointer.at - first.at) > slop;
  if (grabbed_at()) {
    if (!had_strayed) gestures.emplace_back(Grab{first.at});
  } else if (press_->strayed) {
    const Point by = pointer.at - std::exchange(press_->last, pointer.at);
    if (!lasso() && by != Point{}) gestures.emplace_back(Drag{by});
  }
  if (is_down) return gestures;

  if (const auto box = lasso()) {
    gestures.emplace_back(Lasso{*box});
  } else if (grabbed_at()) {
    gestures.emplace_back(Drop{pointer.over_board ? std::optional(pointer.at) : std::nullopt});
  } else if (!press_->strayed) {
    gestures.push_back(first.primary ? Gesture(Tap{first.at, first.extends}) : Dismiss{});
  }
  press_.reset();
  return gestures;
}

std::optional<Box> GestureRecogniser::lasso() const {
  if (!is_dragging() || !press_->first.primary || !press_->first.extends) return std::nullopt;
  Box box;
  box.include(press_->first.at);
  box.include(press_->last);
  return box;
}

std::optional<Point> GestureRecogniser::grabbed_at() const {
  if (!is_dragging()) return std::nullopt;
  const Pointer& first = press_->first;
  return first.primary && first.over_piece && !first.extends ? std::optional(first.at)
                                                             : std::nullopt;
}

}  // namespace redoubt
