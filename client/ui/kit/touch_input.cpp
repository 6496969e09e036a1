#include "client/ui/kit/touch_input.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

#include "client/ui/kit/rect.hpp"

namespace redoubt {
namespace {

constexpr float kTouchSlop = 10;
constexpr double kLongPressSeconds = 0.45;
constexpr double kCoastSeconds = 0.3;
constexpr float kLeastCoastSpeed = 40;

float distance(ImVec2 from, ImVec2 to) { return std::hypot(to.x - from.x, to.y - from.y); }

input::ButtonChanged finger_button(ImVec2 at, bool is_down) {
  return {at.x, at.y, input::ButtonChanged::kLeft, is_down};
}

/// The innermost window under the pointer that has more than it shows.
ImGuiWindow* scrollable_window() {
  ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow;
  while (window != nullptr &&
         (window->ScrollMax.y <= 0 || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0))
    window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
  return window;
}

}  // namespace

void take_sideways_drags() {
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
}

std::vector<InputEvent> TouchInput::apply(const input::TouchChanged& change, double now,
                                          float scale, FrameInput& frame) {
  const ImVec2 at{change.x, change.y};
  if (change.phase == input::TouchChanged::kBegan) return begin(change.finger, at, now);
  const auto finger = fingers_.find(change.finger);
  if (finger == fingers_.end()) return {};
  if (change.phase != input::TouchChanged::kMoved) {
    fingers_.erase(finger);
    return fingers_.empty() ? end(at, change.phase == input::TouchChanged::kCancelled, now)
                            : std::vector<InputEvent>();
  }
  if (mode_ == Mode::kPinching) pinch(change.finger, at, frame);
  return move(std::exchange(finger->second, at), at, now, scale);
}

std::vector<InputEvent> TouchInput::begin(int finger, ImVec2 at, double now) {
  fingers_[finger] = at;
  if (fingers_.size() == 1) {
    mode_ = Mode::kUndecided;
    start_ = at;
    began_ = now;
    speed_ = 0;
    return {input::PointerMoved{at.x, at.y}};
  }
  if (mode_ == Mode::kUndecided || mode_ == Mode::kLongPress)
    began_on_board_ = ImGui::GetCurrentContext()->HoveredWindow == nullptr;
  if (std::exchange(mode_, Mode::kPinching) != Mode::kDragging) return {input::PointerLeft{}};
  return {finger_button(ImGui::GetIO().MousePos, false), input::PointerLeft{}};
}

std::vector<InputEvent> TouchInput::move(ImVec2 from, ImVec2 to, double now, float scale) {
  if (mode_ == Mode::kUndecided && distance(start_, to) > kTouchSlop * scale) {
    scrolled_at_ = now;
    return start_drag(to);
  }
  if (mode_ == Mode::kDragging || mode_ == Mode::kLongPress)
    return {input::PointerMoved{to.x, to.y}};
  if (mode_ != Mode::kScrolling) return {};
  scroll_by(from.y - to.y);
  const double elapsed = std::max(1.0 / 60, now - std::exchange(scrolled_at_, now));
  speed_ = (speed_ + (from.y - to.y) / static_cast<float>(elapsed)) / 2;
  return {};
}

std::vector<InputEvent> TouchInput::start_drag(ImVec2 at) {
  began_on_board_ = ImGui::GetCurrentContext()->HoveredWindow == nullptr;
  const bool works_widget = ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeEW &&
                            std::abs(at.x - start_.x) > std::abs(at.y - start_.y);
  const ImGuiWindow* window = scrollable_window();
  if (window == nullptr || works_widget) {
    mode_ = Mode::kDragging;
    return {finger_button(start_, true), input::PointerMoved{at.x, at.y}};
  }
  mode_ = Mode::kScrolling;
  scrolled_ = window->ID;
  scroll_by(start_.y - at.y);
  return {input::PointerLeft{}};
}

std::vector<InputEvent> TouchInput::end(ImVec2 at, bool is_cancelled, double now) {
  if (mode_ == Mode::kLongPress) return {};
  // A finger that stopped before it left does not throw the list.
  if (now - scrolled_at_ > 0.1) speed_ = 0;
  const Mode was = std::exchange(mode_, Mode::kIdle);
  if (was == Mode::kDragging) return {finger_button(at, false), input::PointerLeft{}};
  if (was != Mode::kUndecided || is_cancelled) return {input::PointerLeft{}};
  return {finger_button(start_, true), finger_button(start_, false), input::PointerLeft{}};
}

void TouchInput::pinch(int finger, ImVec2 to, FrameInput& frame) const {
  if (!began_on_board_) return;
  const ImVec2 from = fingers_.at(finger);
  const auto other =
      std::ranges::find_if(fingers_, [&](const auto& each) { return each.first != finger; });
  FingerPinch& pinch = frame.pinch ? *frame.pinch : frame.pinch.emplace();
  const bool is_alone = other == fingers_.end();
  pinch.at = is_alone ? to : (to + other->second) * 0.5F;
  pinch.moved = pinch.moved + (to - from) * (is_alone ? 1 : 0.5F);
  if (!is_alone)
    pinch.factor *=
        std::max(1.0F, distance(to, other->second)) / std::max(1.0F, distance(from, other->second));
}

void TouchInput::scroll_by(float pixels) const {
  ImGuiWindow* window = ImGui::FindWindowByID(scrolled_);
  if (window == nullptr) return;
  const float from = window->ScrollTarget.y < FLT_MAX ? window->ScrollTarget.y : window->Scroll.y;
  ImGui::SetScrollY(window, std::clamp(from + pixels, 0.0F, window->ScrollMax.y));
}

std::optional<double> TouchInput::advance(double now) {
  if (mode_ == Mode::kUndecided) {
    if (const double left = began_ + kLongPressSeconds - now; left > 0) return left;
    mode_ = Mode::kLongPress;
    return 0;
  }
  if (mode_ != Mode::kIdle || std::abs(speed_) < kLeastCoastSpeed) return std::nullopt;
  const double elapsed = now - std::exchange(scrolled_at_, now);
  scroll_by(speed_ * static_cast<float>(elapsed));
  speed_ *= static_cast<float>(std::exp(-elapsed / kCoastSeconds));
  return 0;
}

}  // namespace redoubt
