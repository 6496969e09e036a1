#include "client/platform/desktop/sfml_events.hpp"

#include <array>
#include <utility>

namespace redoubt {
namespace {

Key key_of(sf::Keyboard::Key code) {
  using Code = sf::Keyboard;
  if (code >= Code::A && code <= Code::Z) return letter_key(code - Code::A);
  if (code >= Code::Num0 && code <= Code::Num9) return digit_key(code - Code::Num0);
  constexpr auto kOthers = std::to_array<std::pair<Code::Key, Key>>({
      {Code::Escape, Key::kEscape},
      {Code::Enter, Key::kEnter},
      {Code::Space, Key::kSpace},
      {Code::Tab, Key::kTab},
      {Code::Backspace, Key::kBackspace},
      {Code::Delete, Key::kDelete},
      {Code::Insert, Key::kInsert},
      {Code::Home, Key::kHome},
      {Code::End, Key::kEnd},
      {Code::Left, Key::kLeft},
      {Code::Right, Key::kRight},
      {Code::Up, Key::kUp},
      {Code::Down, Key::kDown},
      {Code::Equal, Key::kPlus},
      {Code::Add, Key::kPlus},
      {Code::Hyphen, Key::kMinus},
      {Code::Subtract, Key::kMinus},
      {Code::LBracket, Key::kLeftBracket},
      {Code::RBracket, Key::kRightBracket},
      {Code::F1, Key::kF1},
      {Code::F11, Key::kF11},
      {Code::LControl, Key::kControl},
      {Code::RControl, Key::kControl},
      {Code::LShift, Key::kShift},
      {Code::RShift, Key::kShift},
  });
  for (const auto& [theirs, ours] : kOthers) {
    if (code == theirs) return ours;
  }
  return Key::kNone;
}

input::KeyChanged key_change_of(const sf::Event& event) {
  const bool is_down = event.type == sf::Event::KeyPressed;
  const Key key = key_of(event.key.code);
  // The event's flags are those from before it, so a modifier's own event must overrule them.
  return {{key, key == Key::kControl ? is_down : event.key.control,
           key == Key::kShift ? is_down : event.key.shift},
          is_down};
}

}  // namespace

std::optional<InputEvent> input_event_of(const sf::Event& event) {
  switch (event.type) {
    case sf::Event::MouseMoved:
      return input::PointerMoved{static_cast<float>(event.mouseMove.x),
                                 static_cast<float>(event.mouseMove.y)};
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      if (event.mouseButton.button > sf::Mouse::Middle) return std::nullopt;
      return input::ButtonChanged{
          static_cast<float>(event.mouseButton.x), static_cast<float>(event.mouseButton.y),
          static_cast<input::ButtonChanged::Button>(event.mouseButton.button),
          event.type == sf::Event::MouseButtonPressed};
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
      return input::WheelTurned{event.mouseWheelScroll.delta};
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
      if (event.type == sf::Event::KeyPressed && event.key.alt) return std::nullopt;
      return key_change_of(event);
    case sf::Event::TextEntered:
      return input::TextTyped{event.text.unicode};
    case sf::Event::MouseLeft:
      return input::PointerLeft{};
    case sf::Event::LostFocus:
      return input::FocusLost{};
    case sf::Event::Resized:
    case sf::Event::GainedFocus:
    case sf::Event::MouseEntered:
      return input::Resized{};
    case sf::Event::Closed:
      return input::CloseRequested{};
    default:
      return std::nullopt;
  }
}

}  // namespace redoubt
