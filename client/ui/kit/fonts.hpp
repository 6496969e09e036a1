// The client's typeface at each size that it draws. ImGui bakes glyphs ahead of time, so characters
// past Latin-1 are baked as they turn up, from whichever installed font has them.
#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "client/platform/application.hpp"
#include "client/platform/platform.hpp"

namespace redoubt {

enum class Type { kSmall, kBody, kLabel, kStrong, kHeading, kTitle, kDisplay };

class Fonts {
 public:
  /// Throws if the system has no font at all.
  explicit Fonts(const Platform& platform);

  ImFont* font(Type type) const { return fonts_[static_cast<std::size_t>(type)]; }

  /// The largest bold one that is no higher than this, or null if all are.
  ImFont* bold_within(float pixels) const;

  /// The text's characters will be there from the next frame.
  void want(std::string_view text);

  bool is_stale(float scale) const { return stale_ || scale != scale_; }

  /// Refills the current context's atlas. Call it between frames.
  void bake(float scale);

 private:
  ImFont* add(FontFile& face, float pixels);

  const Platform& platform_;
  Texture texture_;
  FontFile regular_;
  FontFile bold_;
  FontFile fallback_;  ///< Read only once it is needed, being several megabytes.
  std::set<ImWchar> wanted_;
  std::vector<ImWchar> ranges_;
  std::array<ImFont*, 7> fonts_{};
  std::vector<ImFont*> bold_sizes_;
  float scale_ = 0;
  bool stale_ = true;
};

}  // namespace redoubt
