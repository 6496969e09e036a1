#include "client/ui/kit/input_queue.hpp"

#include <algorithm>
#include <cfloat>

namespace redoubt {
namespace {

/// Passes one event to ImGui. Each call returns whether the frame must end after it.
struct EventFeeder {
  ImGuiIO& io;
  std::vector<KeyPress> pressed;
  bool has_moved = false;

  bool operator()(const input::PointerMoved& event) {
    io.MousePos = {event.x, event.y};
    has_moved = true;
    return false;
  }
  bool operator()(const input::ButtonChanged& event) const {
    io.MousePos = {event.x, event.y};
    io.MouseDown[event.button] = event.is_down;
    return true;
  }
  bool operator()(const input::KeyChanged& event) {
    const auto [key, control, shift] = event.press;
    if (key == Key::kNone) return false;
    io.KeysDown[static_cast<int>(key)] = event.is_down;
    io.KeyCtrl = control;
    io.KeyShift = shift;
    if (event.is_down) pressed.push_back(event.press);
    // ImGui takes plain letters and digits as text, so typing need not wait for frames.
    return key > Key::k9 || control;
  }
  bool operator()(const input::WheelTurned& event) const {
    io.MouseWheel += event.notches;
    return false;
  }
  bool operator()(const input::TextTyped& event) const {
    if (event.character >= ' ' && event.character != 0x7F) io.AddInputCharacter(event.character);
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
  bool operator()(const input::Resized& /*event*/) const { return false; }
  bool operator()(const input::CloseRequested& /*event*/) const { return false; }
};

}  // namespace

std::vector<KeyPress> InputQueue::feed(ImGuiIO& io) {
  EventFeeder feeder{io};
  for (bool ends_frame = false; !ends_frame && !events_.empty(); events_.pop_front()) {
    // A frame to hover first, so that the press lands on what is under the pointer now.
    if (feeder.has_moved && std::holds_alternative<input::ButtonChanged>(events_.front())) break;
    ends_frame = std::visit(feeder, events_.front());
  }
  return std::move(feeder.pressed);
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
