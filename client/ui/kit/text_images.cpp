#include "client/ui/kit/text_images.hpp"

namespace redoubt {

TextImages::Entry& TextImages::entry(std::string_view text, const TextStyle& style) {
  const auto [found, is_new] = entries_.try_emplace({std::string(text), style});
  if (is_new) found->second.size = platform_.measure_text(text, style);
  found->second.last_frame = frames_;
  return found->second;
}

ImVec2 TextImages::measure(std::string_view text, const TextStyle& style) {
  return entry(text, style).size;
}

Texture& TextImages::image(std::string_view text, const TextStyle& style, ImU32 colour) {
  const auto [found, is_new] = entry(text, style).images.try_emplace(colour | IM_COL32_A_MASK);
  if (is_new) {
    found->second = platform_.render_text(text, style, found->first);
    found->second.version = ++images_made_;
  }
  return found->second;
}

void TextImages::begin_frame() {
  constexpr std::uint64_t kFramesKept = 120;
  ++frames_;
  std::erase_if(entries_,
                [&](const auto& each) { return each.second.last_frame + kFramesKept < frames_; });
}

}  // namespace redoubt
