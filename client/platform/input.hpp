// The keys and events that every platform gives to the UI.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace redoubt {

/// Letters and digits are in order, for `letter_key` and `digit_key`.
enum class Key : std::uint8_t {
  // clang-format off
  kNone,
  kA, kB, kC, kD, kE, kF, kG, kH, kI, kJ, kK, kL, kM,
  kN, kO, kP, kQ, kR, kS, kT, kU, kV, kW, kX, kY, kZ,
  k0, k1, k2, k3, k4, k5, k6, k7, k8, k9,
  kEscape, kEnter, kSpace, kTab, kBackspace, kDelete, kInsert,
  kHome, kEnd, kLeft, kRight, kUp, kDown,
  kPlus, kMinus, kLeftBracket, kRightBracket, kF1, kF11, kControl, kShift,
  // clang-format on
};

/// 0 is A.
constexpr Key letter_key(int place) { return static_cast<Key>(static_cast<int>(Key::kA) + place); }
constexpr Key digit_key(int digit) { return static_cast<Key>(static_cast<int>(Key::k0) + digit); }

struct KeyPress {
  Key key{};
  bool control = false;
  bool shift = false;
  bool operator==(const KeyPress&) const = default;
};

/// Positions are in pixels of the drawing, from its top left.
namespace input {

struct PointerMoved {
  float x = 0;
  float y = 0;
};
struct PointerLeft {};
struct ButtonChanged {
  enum Button : std::uint8_t { kLeft, kRight, kMiddle };
  float x = 0;
  float y = 0;
  Button button = kLeft;
  bool is_down = false;
};
struct WheelTurned {
  float notches = 0;  ///< Away from the player.
};
/// A held key goes down again and again. Keys pressed with Alt are the system's, and never come.
struct KeyChanged {
  KeyPress press;
  bool is_down = false;
};
struct TextTyped {
  char32_t character = 0;
};
struct TouchChanged {
  enum Phase : std::uint8_t { kBegan, kMoved, kEnded, kCancelled };
  int finger = 0;
  float x = 0;
  float y = 0;
  Phase phase = kBegan;
};
/// From the platform's own text input: its whole text, after an edit.
struct TextReplaced {
  std::string text;
};
struct TextInputClosed {};
/// The player has gone to another address of the same server, as with a browser's Back.
struct LinkOpened {
  std::string link;
};
struct FocusLost {};
/// The window's size or visibility has changed.
struct Resized {};
struct CloseRequested {};

}  // namespace input

using InputEvent =
    std::variant<input::PointerMoved, input::PointerLeft, input::ButtonChanged, input::WheelTurned,
                 input::KeyChanged, input::TextTyped, input::TouchChanged, input::TextReplaced,
                 input::TextInputClosed, input::LinkOpened, input::FocusLost, input::Resized,
                 input::CloseRequested>;

}  // namespace redoubt
