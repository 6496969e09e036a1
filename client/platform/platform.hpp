// What the UI asks of the system that it runs on.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "client/platform/application.hpp"

namespace redoubt {

struct FontFile {
  std::string bytes;
  int index = 0;  ///< Of the face, in a file that has several.
};

struct TextStyle {
  float em_pixels = 0;
  bool is_bold = false;
  float wrap_pixels = 0;  ///< 0 for no wrapping.
  auto operator<=>(const TextStyle&) const = default;
};

/// In pixels, on each side. The rest of a larger text is cut off.
inline constexpr int kLargestTextImage = 4096;

struct PlatformTraits {
  /// Pixels of the drawing to one of the system's own units, such as a CSS pixel.
  float pixel_ratio = 1;
  bool is_touch = false;  ///< The main pointer is a finger.
  bool has_fullscreen = true;
  bool can_open_desktop_client = false;
};

class Platform {
 public:
  virtual ~Platform() = default;

  virtual PlatformTraits traits() const = 0;

  /// The shipped `data/`.
  virtual std::filesystem::path data_folder() const = 0;

  /// The client's own typeface. Throws InputError if the system has no font at all.
  virtual FontFile font(bool is_bold) const = 0;

  // Text in any script, shaped and ordered by the system and drawn with its fonts.
  virtual ImVec2 measure_text(std::string_view text, const TextStyle& style) = 0;
  /// As large as it measures. Emoji keep their own colours.
  virtual Texture render_text(std::string_view text, const TextStyle& style, ImU32 colour) = 0;

  virtual std::string clipboard() const = 0;
  virtual void set_clipboard(std::string_view text) = 0;

  /// Only where the traits allow it.
  virtual void open_in_desktop_client(std::string_view /*link*/) {}
};

}  // namespace redoubt
