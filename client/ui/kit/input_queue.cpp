#include "client/ui/kit/input_queue.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <utility>

#include <utf8proc.h>

namespace redoubt {
namespace {

/// Holding any other key counts as one press, so that it cannot answer question after question.
bool repeats(const KeyPress& press) {
  constexpr std::array kRepeating{Key::kLeft, Key::kRight, Key::kUp,        Key::kDown,
                                  Key::kPlus, Key::kMinus, Key::kBackspace, Key::kDelete,
                                  Key::kZ,    Key::kY};
  return std::ranges::count(kRepeating, press.key) > 0;
}

/// Passes one event to ImGui. Each call returns whether the frame must end after it.
struct EventFeeder {
  ImGuiIO& io;
  FrameInput& frame;

  bool operator()(const input::PointerMoved& event) const {
    io.MousePos = {event.x, event.y};
    return false;
  }
  bool operator()(const input::ButtonChanged& event) const {
    io.MousePos = {event.x, event.y};
    io.MouseDown[event.button] = event.is_down;
    return true;
  }
  bool operator()(const input::KeyChanged& event) const {
    const auto [key, control, shift] = event.press;
    if (key == Key::kNone) return false;
    const bool was_down = std::exchange(io.KeysDown[static_cast<int>(key)], event.is_down);
    io.KeyCtrl = control;
    io.KeyShift = shift;
    if (event.is_down && (!was_down || repeats(event.press))) frame.keys.push_back(event.press);
    // Plain letters and digits come as text too, so typing need not wait for frames.
    return key > Key::k9 || control;
  }
  bool operator()(const input::WheelTurned& event) const {
    io.MouseWheel += event.notches;
    return false;
  }
  bool operator()(const input::TextTyped& event) const {
    if (event.character < ' ' || event.character == 0x7F) return false;
    io.AddInputCharacter(event.character);
    std::array<utf8proc_uint8_t, 4> bytes{};
    frame.typed.append(
        bytes.begin(),
        bytes.begin() +
            utf8proc_encode_char(static_cast<utf8proc_int32_t>(event.character), bytes.data()));
    return false;
  }
  bool operator()(const input::PointerLeft& /*event*/) const {
    if (!std::ranges::any_of(io.MouseDown, std::identity())) io.MousePos = {-FLT_MAX, -FLT_MAX};
    return false;
  }
  bool operator()(const input::FocusLost& /*event*/) const {
    std::ranges::fill(io.KeysDown, false);
    io.KeyCtrl = io.KeyShift = false;
    return false;
  }
  bool operator()(const input::TextReplaced& event) const {
    frame.replaced_text = event.text;
    return false;
  }
  bool operator()(const input::TextInputClosed& /*event*/) const {
    frame.closes_text_input = true;
    return true;
  }
  /// The others only call for a frame.
  template <class Other>
  bool operator()(const Other& /*event*/) const {
    return false;
  }
};

}  // namespace

FrameInput InputQueue::feed(Ui& ui, double now) {
  FrameInput frame;
  const bool was_idle = events_.empty();
  bool has_moved = false;
  for (bool ends_frame = false; !ends_frame && !events_.empty();) {
    // A frame to hover first, so that a press lands on what is under the pointer now.
    if (has_moved && std::holds_alternative<input::ButtonChanged>(events_.front())) break;
    const InputEvent event = std::move(events_.front());
    events_.pop_front();
    if (const auto* touch = std::get_if<input::TouchChanged>(&event)) {
      const auto made = touch_.apply(*touch, now, ui.scale(), frame);
      is_by_finger_ = true;
      ends_frame = touch->phase == input::TouchChanged::kBegan;
      if (ends_frame && made.size() == 1) {
        std::visit(EventFeeder{ImGui::GetIO(), frame}, made[0]);
      } else {
        events_.insert(events_.begin(), made.begin(), made.end());
        made_by_touch_ = made.size();
      }
      continue;
    }
    const bool is_move = std::holds_alternative<input::PointerMoved>(event);
    has_moved = has_moved || is_move;
    if (is_move && made_by_touch_ == 0) is_by_finger_ = false;
    if (made_by_touch_ > 0) --made_by_touch_;
    ends_frame = std::visit(EventFeeder{ImGui::GetIO(), frame}, event);
  }
  if (const auto delay = was_idle ? touch_.advance(now) : std::nullopt) ui.redraw_at(now + *delay);
  frame.is_by_finger = is_by_finger_;
  frame.is_long_press = touch_.is_long_press();
  return frame;
}

void map_keys(ImGuiIO& io) {
  for (const auto& [theirs, ours] :
       std::initializer_list<std::pair<ImGuiKey, Key>>{{ImGuiKey_Tab, Key::kTab},
                                                       {ImGuiKey_LeftArrow, Key::kLeft},
                                                       {ImGuiKey_RightArrow, Key::kRight},
                                                       {ImGuiKey_UpArrow, Key::kUp},
                                                       {ImGuiKey_DownArrow, Key::kDown},
                                                       {ImGuiKey_Home, Key::kHome},
                                                       {ImGuiKey_End, Key::kEnd},
                                                       {ImGuiKey_Delete, Key::kDelete},
                                                       {ImGuiKey_Backspace, Key::kBackspace},
                                                       {ImGuiKey_Space, Key::kSpace},
                                                       {ImGuiKey_Enter, Key::kEnter},
                                                       {ImGuiKey_Escape, Key::kEscape},
                                                       {ImGuiKey_A, Key::kA},
                                                       {ImGuiKey_C, Key::kC},
                                                       {ImGuiKey_V, Key::kV},
                                                       {ImGuiKey_X, Key::kX},
                                                       {ImGuiKey_Y, Key::kY},
                                                       {ImGuiKey_Z, Key::kZ}}) {
    io.KeyMap[theirs] = static_cast<int>(ours);
  }
}

}  // namespace redoubt
