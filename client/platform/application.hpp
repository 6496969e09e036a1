// What a platform runs: it passes events in, and asks for a frame when one is due.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <imgui.h>

#include "client/platform/input.hpp"

namespace redoubt {

/// An ImTextureID points at one of these, which lives as long as the application does.
struct Texture {
  int width = 0;
  int height = 0;
  std::vector<ImU32> pixels;  ///< Row by row from the top.
  bool has_mipmaps = false;
  std::uint64_t version = 0;  ///< Raise it after a change.
};

struct Frame {
  const ImDrawData* drawing = nullptr;  ///< Valid until the next frame.
  ImU32 background = 0;
  bool is_last = false;
  bool wants_attention = false;
  /// If they were asked for: a line for each thing on screen, with x, y, width, height and
  /// "KIND:NAME" between tabs. "frame:N" is first, and "idle:" follows once nothing more is due.
  std::string landmarks;
};

/// Times are in seconds from any fixed start.
class Application {
 public:
  virtual ~Application() = default;

  virtual void handle(const InputEvent& event) = 0;

  /// When the next frame is due, if one is. Ask again after any event, timer or message.
  virtual std::optional<double> next_frame_time() const = 0;

  virtual Frame frame(ImVec2 size, double now) = 0;
};

}  // namespace redoubt
