#include "client/ui/kit/fonts.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include <imgui_freetype.h>
#include <imgui_internal.h>

namespace redoubt {
namespace {

/// The small ones are for names on the board, which grow with the zoom.
constexpr std::array kBoldSizes{10, 11, 12, 13, 14, 16, 18, 21, 25, 32, 56};

/// Pairs of first and last: Latin-1, dashes, quotes, the bullet, the ellipsis and the arrow.
constexpr auto kBakedRanges =
    std::to_array<ImWchar>({0x20, 0xFF, 0x2013, 0x2014, 0x2018, 0x201D, 0x2022, 0x2022, 0x2026,
                            0x2026, 0x2192, 0x2192, 0});

/// Inter's lines are this many ems high.
constexpr float kLineInEms = 1.21F;

/// ImGui would end a line after the point in "0.7", or the comma in "2,958". This ends such a line
/// at the space before.
std::string with_whole_numbers(const ImFont& font, std::string_view words, float wrap_pixels) {
  std::string text(words);
  for (std::size_t line = 0; line < text.size();) {
    const std::size_t end = std::min(text.find('\n', line), text.size());
    const auto stop = static_cast<std::size_t>(
        font.CalcWordWrapPositionA(1, &text[line], &text[end], wrap_pixels) - text.data());
    const std::size_t space = text.rfind(' ', stop);
    if (stop < end && text[stop] >= '0' && text[stop] <= '9' && space != std::string::npos &&
        space > line) {
      text[space] = '\n';
      line = space + 1;
    } else {
      line = stop == end ? end + 1 : text.find_first_not_of(' ', std::max(stop, line + 1));
    }
  }
  return text;
}

}  // namespace

bool Font::has_glyphs_for(std::string_view text) const {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    if (static_cast<unsigned char>(*at) < 0x80) {
      ++at;
      continue;
    }
    unsigned int point = 0;
    at += std::max(1, ImTextCharFromUtf8(&point, at, end));
    if (baked_->FindGlyphNoFallback(static_cast<ImWchar>(point)) == nullptr) return false;
  }
  return true;
}

TextStyle Font::style(float wrap_pixels) const {
  return {size() / kLineInEms, is_bold_, std::floor(wrap_pixels)};
}

ImVec2 Font::measure(std::string_view text, float wrap_pixels) const {
  if (text.empty()) return {0, size()};
  if (has_glyphs_for(text)) {
    std::string lines;
    if (wrap_pixels > 0) text = lines = with_whole_numbers(*baked_, text, wrap_pixels);
    return baked_->CalcTextSizeA(size(), FLT_MAX, wrap_pixels, text.data(),
                                 text.data() + text.size());
  }
  // One line keeps the usual height whatever its script, so that rows stay in line.
  const ImVec2 natural = images_->measure(text, style(wrap_pixels));
  return {natural.x, natural.y < 1.9F * size() ? size() : natural.y};
}

void Font::draw(ImDrawList& list, ImVec2 at, ImU32 colour, std::string_view text,
                float wrap_pixels) const {
  if (text.empty()) return;
  if (has_glyphs_for(text)) {
    std::string lines;
    if (wrap_pixels > 0) text = lines = with_whole_numbers(*baked_, text, wrap_pixels);
    return list.AddText(baked_, size(), at, colour, text.data(), text.data() + text.size(),
                        wrap_pixels);
  }
  Texture& image = images_->image(text, style(wrap_pixels), colour);
  const ImVec2 extent(static_cast<float>(image.width), static_cast<float>(image.height));
  const float overhang = std::max(0.0F, extent.y - measure(text, wrap_pixels).y) / 2;
  const ImVec2 low(std::floor(at.x), std::floor(at.y - overhang));
  list.AddImage(&image, low, {low.x + extent.x, low.y + extent.y}, {0, 0}, {1, 1},
                colour | ~IM_COL32_A_MASK);
}

Fonts::Fonts(Platform& platform)
    : regular_(platform.font(false)), bold_(platform.font(true)), images_(platform) {}

const Font* Fonts::bold_within(float pixels) const {
  const Font* best = nullptr;
  for (const Font& font : bold_sizes_) {
    if (font.size() <= pixels) best = &font;
  }
  return best;
}

ImFont& Fonts::add(FontFile& file, float size) const {
  ImFontConfig config;
  config.FontData = file.bytes.data();
  config.FontDataSize = static_cast<int>(file.bytes.size());
  config.FontNo = file.index;
  config.SizePixels = std::round(size * scale_);
  config.GlyphRanges = kBakedRanges.data();
  config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  // Told that the data is not its own, ImGui would copy it for every size.
  ImFont* font = ImGui::GetIO().Fonts->AddFont(&config);
  ImGui::GetIO().Fonts->ConfigData.back().FontDataOwnedByAtlas = false;
  return *font;
}

void Fonts::copy_atlas() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  unsigned char* coverage = nullptr;
  atlas.GetTexDataAsAlpha8(&coverage, &texture_.width, &texture_.height);
  texture_.pixels.resize(static_cast<std::size_t>(texture_.width) * texture_.height);
  for (ImU32& pixel : texture_.pixels) pixel = IM_COL32(255, 255, 255, *coverage++);
  ++texture_.version;
  atlas.SetTexID(&texture_);
}

bool Fonts::begin_frame(float scale) {
  images_.begin_frame();
  if (std::exchange(scale_, scale) == scale) return false;

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  // The first is the one that ImGui's own widgets use.
  text_sizes_ = {{add(regular_, 17), false, images_},
                 {add(regular_, 15), false, images_},
                 {add(bold_, 17), true, images_}};
  bold_sizes_.clear();
  for (const int size : kBoldSizes)
    bold_sizes_.emplace_back(add(bold_, static_cast<float>(size)), true, images_);
  atlas.Build();
  copy_atlas();
  const auto bold = [&](float size) { return bold_within(std::round(size * scale)); };
  by_type_ = {&text_sizes_[1], text_sizes_.data(), bold(14), &text_sizes_[2],
              bold(21),        bold(32),           bold(56)};
  return true;
}

}  // namespace redoubt
