// What the player did since the last frame, beyond the pointer that ImGui holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <imgui.h>

#include "client/platform/input.hpp"

namespace redoubt {

/// Two fingers on the board, in pixels.
struct FingerPinch {
  ImVec2 at;
  ImVec2 moved;
  float factor = 1;
};

struct FrameInput {
  std::vector<KeyPress> keys;
  std::string typed;
  std::optional<std::string> replaced_text;  ///< By the platform's own text input.
  bool closes_text_input = false;
  std::optional<FingerPinch> pinch;
  bool is_by_finger = false;  ///< Whether the pointer was last moved by one.
  bool is_long_press = false;
};

}  // namespace redoubt
