#include "client/ui/kit/input_queue.hpp"

#include <algorithm>
#include <cfloat>

namespace redoubt {
namespace {

ImVec2 pointer_at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

void feed_key(const sf::Event& event, ImGuiIO& io, std::vector<KeyPress>& pressed) {
  const bool is_down = event.type == sf::Event::KeyPressed;
  const Key key = event.key.code;
  if (key == Key::Unknown) return;
  io.KeysDown[key] = is_down;
  // The event's flags are those from before it, so a modifier's own event must overrule them.
  io.KeyCtrl = key == Key::LControl || key == Key::RControl ? is_down : event.key.control;
  io.KeyShift = key == Key::LShift || key == Key::RShift ? is_down : event.key.shift;
  if (is_down) pressed.push_back({key, event.key.control, event.key.shift});
}

void release_all(ImGuiIO& io) {
  std::ranges::fill(io.KeysDown, false);
  io.KeyCtrl = io.KeyShift = false;
}

}  // namespace

std::vector<KeyPress> InputQueue::feed(ImGuiIO& io) {
  std::vector<KeyPress> pressed;
  bool has_moved = false;
  for (; !events_.empty(); events_.pop_front()) {
    const sf::Event event = events_.front();
    switch (event.type) {
      case sf::Event::MouseMoved:
        io.MousePos = pointer_at(event.mouseMove.x, event.mouseMove.y);
        has_moved = true;
        break;
      case sf::Event::MouseButtonPressed:
      case sf::Event::MouseButtonReleased:
        // A frame to hover first, so that the press lands on what is under the pointer now.
        if (has_moved) return pressed;
        io.MousePos = pointer_at(event.mouseButton.x, event.mouseButton.y);
        io.MouseDown[event.mouseButton.button] = event.type == sf::Event::MouseButtonPressed;
        events_.pop_front();
        return pressed;
      case sf::Event::KeyPressed:
      case sf::Event::KeyReleased:
        feed_key(event, io, pressed);
        // ImGui takes plain letters and digits as text, so typing need not wait for frames.
        if (event.key.code <= Key::Num9 && !event.key.control) break;
        events_.pop_front();
        return pressed;
      case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel)
          io.MouseWheel += event.mouseWheelScroll.delta;
        break;
      case sf::Event::TextEntered:
        if (event.text.unicode >= ' ' && event.text.unicode != 0x7F)
          io.AddInputCharacter(event.text.unicode);
        break;
      case sf::Event::MouseLeft:
        if (!std::ranges::any_of(io.MouseDown, std::identity())) io.MousePos = {-FLT_MAX, -FLT_MAX};
        break;
      case sf::Event::LostFocus:
        release_all(io);
        break;
      default:
        break;
    }
  }
  return pressed;
}

void map_keys(ImGuiIO& io) {
  for (const auto& [theirs, ours] :
       std::initializer_list<std::pair<ImGuiKey, Key>>{{ImGuiKey_Tab, Key::Tab},
                                                       {ImGuiKey_LeftArrow, Key::Left},
                                                       {ImGuiKey_RightArrow, Key::Right},
                                                       {ImGuiKey_UpArrow, Key::Up},
                                                       {ImGuiKey_DownArrow, Key::Down},
                                                       {ImGuiKey_Home, Key::Home},
                                                       {ImGuiKey_End, Key::End},
                                                       {ImGuiKey_Delete, Key::Delete},
                                                       {ImGuiKey_Backspace, Key::Backspace},
                                                       {ImGuiKey_Space, Key::Space},
                                                       {ImGuiKey_Enter, Key::Enter},
                                                       {ImGuiKey_Escape, Key::Escape},
                                                       {ImGuiKey_A, Key::A},
                                                       {ImGuiKey_C, Key::C},
                                                       {ImGuiKey_V, Key::V},
                                                       {ImGuiKey_X, Key::X},
                                                       {ImGuiKey_Y, Key::Y},
                                                       {ImGuiKey_Z, Key::Z}}) {
    io.KeyMap[theirs] = ours;
  }
}

}  // namespace redoubt
