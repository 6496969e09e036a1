#include "client/platform/web/browser_keys.hpp"

#include <array>
#include <utility>

namespace redoubt {

Key browser_key(std::string_view meaning, std::string_view position) {
  constexpr auto kNamed = std::to_array<std::pair<std::string_view, Key>>({
      {"Escape", Key::kEscape},
      {"Enter", Key::kEnter},
      {" ", Key::kSpace},
      {"Tab", Key::kTab},
      {"Backspace", Key::kBackspace},
      {"Delete", Key::kDelete},
      {"Home", Key::kHome},
      {"End", Key::kEnd},
      {"ArrowLeft", Key::kLeft},
      {"ArrowRight", Key::kRight},
      {"ArrowUp", Key::kUp},
      {"ArrowDown", Key::kDown},
      {"+", Key::kPlus},
      {"=", Key::kPlus},
      {"-", Key::kMinus},
      {"F1", Key::kF1},
      {"Control", Key::kControl},
      {"Meta", Key::kControl},
      {"Shift", Key::kShift},
  });
  for (const auto& [name, key] : kNamed) {
    if (meaning == name) return key;
  }
  if (position.starts_with("Digit")) return digit_key(position.back() - '0');
  if (meaning.size() != 1)
    return position.starts_with("Key") ? letter_key(position.back() - 'A') : Key::kNone;
  const char letter = meaning[0];
  if (letter >= '0' && letter <= '9') return digit_key(letter - '0');
  if (letter >= 'a' && letter <= 'z') return letter_key(letter - 'a');
  return letter >= 'A' && letter <= 'Z' ? letter_key(letter - 'A') : Key::kNone;
}

}  // namespace redoubt
