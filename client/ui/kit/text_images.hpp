// Pictures of the texts that the client's own typeface cannot draw, made by the platform and kept
// while they are in use.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "client/platform/platform.hpp"

namespace redoubt {

class TextImages {
 public:
  explicit TextImages(Platform& platform) : platform_(platform) {}

  ImVec2 measure(std::string_view text, const TextStyle& style);
  /// Valid until the next `begin_frame`. The colour's alpha is left out.
  Texture& image(std::string_view text, const TextStyle& style, ImU32 colour);

  void begin_frame();

 private:
  struct Entry {
    ImVec2 size;
    std::map<ImU32, Texture> images;  ///< By colour.
    std::uint64_t last_frame = 0;
  };

  Entry& entry(std::string_view text, const TextStyle& style);

  Platform& platform_;
  std::map<std::pair<std::string, TextStyle>, Entry> entries_;
  std::uint64_t frames_ = 0;
  std::uint64_t images_made_ = 0;
};

}  // namespace redoubt
