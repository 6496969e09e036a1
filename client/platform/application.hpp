// What a platform runs: it passes events in, and asks for a frame when one is due.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <imgui.h>

#include "client/platform/input.hpp"

namespace redoubt {

/// An ImTextureID points at one of these, which must outlast the frame.
struct Texture {
  int width = 0;
  int height = 0;
  std::vector<ImU32> pixels;  ///< Row by row from the top.
  bool has_mipmaps = false;
  std::uint64_t version = 0;  ///< It must differ from that of any earlier picture at this address.
};

/// The field that is being typed in, for a platform that lays its own text input over it.
struct TextInput {
  enum Kind : std::uint8_t { kText, kPassword, kNumber };
  ImVec2 low;
  ImVec2 high;
  Kind kind = kText;
  std::string name;
  std::string hint;
  std::optional<std::string> new_text;  ///< Set when the platform's copy must be replaced.
};

/// How a window or a browser's tab names the screen.
struct PageName {
  std::string title = "Redoubt";
  /// The path and fragment that lead back to it. Empty to leave the address as it is.
  std::string location;
};

inline constexpr unsigned kSamplesPerSecond = 22'050;

struct Frame {
  const ImDrawData* drawing = nullptr;  ///< Valid until the next frame.
  ImU32 background = 0;
  bool is_last = false;
  bool wants_attention = false;
  bool toggles_fullscreen = false;
  std::vector<std::int16_t> sound;  ///< To start now, over any that is playing. It has one channel.
  PageName page;
  std::optional<TextInput> text_input;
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

  /// Whether some event has yet to reach a frame.
  virtual bool has_unread_input() const = 0;

  virtual Frame frame(ImVec2 size, double now) = 0;
};

}  // namespace redoubt
