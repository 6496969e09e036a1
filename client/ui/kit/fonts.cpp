#include "client/ui/kit/fonts.hpp"

#include <cmath>

#include <imgui_freetype.h>
#include <imgui_internal.h>

namespace redoubt {
namespace {

constexpr ImWchar kLastLatin = 0xFF;
constexpr ImWchar kFirstEastAsian = 0x2E80;

/// So that no stream of odd names can outgrow the atlas.
constexpr std::size_t kMostExtraGlyphs = 1500;

/// The small ones are for names on the board, which grow with the zoom.
constexpr std::array kBoldSizes{10, 11, 12, 13, 14, 16, 18, 21, 25, 32, 56};

}  // namespace

Fonts::Fonts(const Platform& platform)
    : platform_(platform),
      regular_(platform.font(FontRole::kRegular)),
      bold_(platform.font(FontRole::kBold)),
      wanted_{u'…', u'–', u'→', u'•', u'’'} {}

ImFont* Fonts::bold_within(float pixels) const {
  ImFont* best = nullptr;
  for (ImFont* font : bold_sizes_) {
    if (font->FontSize <= pixels) best = font;
  }
  return best;
}

void Fonts::want(std::string_view text) {
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at < end;) {
    if (static_cast<unsigned char>(*at) < 0x80) {
      ++at;
      continue;
    }
    unsigned int point = 0;
    at += std::max(1, ImTextCharFromUtf8(&point, at, end));
    if (point > kLastLatin && wanted_.size() < kMostExtraGlyphs) {
      stale_ = wanted_.insert(static_cast<ImWchar>(point)).second || stale_;
    }
  }
}

ImFont* Fonts::add(FontFile& face, float pixels) {
  ImFont* font = nullptr;
  for (FontFile* source : {&face, &fallback_}) {
    if (source->bytes.empty()) continue;
    ImFontConfig config;
    config.FontData = source->bytes.data();
    config.FontDataSize = static_cast<int>(source->bytes.size());
    config.FontNo = source->index;
    config.SizePixels = std::round(pixels * scale_);
    config.GlyphRanges = ranges_.data();
    config.MergeMode = font != nullptr;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    // Told that the data is not its own, ImGui would copy it for every size.
    font = ImGui::GetIO().Fonts->AddFont(&config);
    ImGui::GetIO().Fonts->ConfigData.back().FontDataOwnedByAtlas = false;
  }
  return font;
}

void Fonts::bake(float scale) {
  scale_ = scale;
  stale_ = false;
  if (fallback_.bytes.empty() && *wanted_.rbegin() >= kFirstEastAsian) {
    fallback_ = platform_.font(FontRole::kEastAsian);
  }
  ranges_ = {' ', kLastLatin};
  for (const ImWchar point : wanted_) ranges_.insert(ranges_.end(), {point, point});
  ranges_.push_back(0);

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  ImFont* body = add(regular_, 17);
  bold_sizes_.clear();
  for (const int size : kBoldSizes) bold_sizes_.push_back(add(bold_, static_cast<float>(size)));
  const auto bold = [&](float size) { return bold_within(std::round(size * scale)); };
  ImFont* small = add(regular_, 15);
  ImFont* strong = add(bold_, 17);
  atlas.Build();
  unsigned char* coverage = nullptr;
  atlas.GetTexDataAsAlpha8(&coverage, &texture_.width, &texture_.height);
  texture_.pixels.resize(static_cast<std::size_t>(texture_.width) * texture_.height);
  for (ImU32& pixel : texture_.pixels) pixel = IM_COL32(255, 255, 255, *coverage++);
  ++texture_.version;
  atlas.SetTexID(&texture_);
  fonts_ = {small, body, bold(14), strong, bold(21), bold(32), bold(56)};
}

}  // namespace redoubt
