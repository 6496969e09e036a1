// The client's typeface at each size that it draws. Latin-1 is baked into ImGui's atlas, and a text
// with any other character is drawn whole by the platform.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "client/ui/kit/text_images.hpp"

namespace redoubt {

enum class Type { kSmall, kBody, kLabel, kStrong, kHeading, kTitle, kDisplay };

class Font {
 public:
  Font(ImFont& baked, bool is_bold, TextImages& images)
      : baked_(&baked), is_bold_(is_bold), images_(&images) {}

  /// The height of a line, in pixels.
  float size() const { return baked_->FontSize; }

  // A `wrap_pixels` of 0 is no wrapping.
  ImVec2 measure(std::string_view text, float wrap_pixels = 0) const;
  void draw(ImDrawList& list, ImVec2 at, ImU32 colour, std::string_view text,
            float wrap_pixels = 0) const;

 private:
  bool has_glyphs_for(std::string_view text) const;
  TextStyle style(float wrap_pixels) const;

  ImFont* baked_;
  bool is_bold_;
  TextImages* images_;
};

class Fonts {
 public:
  /// Throws if the system has no font at all.
  explicit Fonts(Platform& platform);

  const Font* font(Type type) const { return by_type_[static_cast<std::size_t>(type)]; }

  /// The largest bold one that is no higher than this, or null if all are.
  const Font* bold_within(float pixels) const;

  /// Refills the current context's atlas if the scale is new, and returns whether it was.
  bool begin_frame(float scale);

 private:
  ImFont& add(FontFile& file, float size) const;
  void copy_atlas();

  FontFile regular_;
  FontFile bold_;
  TextImages images_;
  Texture texture_;
  std::vector<Font> bold_sizes_;
  std::vector<Font> text_sizes_;
  std::array<const Font*, 7> by_type_{};
  float scale_ = 0;
};

}  // namespace redoubt
