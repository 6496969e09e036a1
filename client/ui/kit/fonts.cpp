#include "client/ui/kit/fonts.hpp"

#include <cmath>
#include <memory>

#include <fontconfig/fontconfig.h>
#include <imgui_freetype.h>
#include <imgui_internal.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

constexpr ImWchar kLastLatin = 0xFF;
constexpr ImWchar kFirstEastAsian = 0x2E80;

/// So that no stream of odd names can outgrow the atlas.
constexpr std::size_t kMostExtraGlyphs = 1500;

/// The small ones are for names on the board, which grow with the zoom.
constexpr std::array kBoldSizes{10, 11, 12, 13, 14, 16, 18, 21, 25, 32, 56};

}  // namespace

Fonts::Fonts()
    : regular_(find_face("Inter:style=Regular")),
      bold_(find_face("Inter:weight=180")),
      wanted_{u'…', u'–', u'→', u'•', u'’'} {}

Fonts::Face Fonts::find_face(const char* pattern) {
  using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
  const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(),
                                                              FcConfigDestroy);
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(pattern)), FcPatternDestroy);
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Pattern found(FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) {
    throw InputError("No font is installed. Install Inter (Debian's fonts-inter).");
  }
  Face face{read_file(reinterpret_cast<const char*>(file), std::size_t{256} << 20)};
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &face.index);
  return face;
}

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

ImFont* Fonts::add(Face& face, float pixels) {
  ImFont* font = nullptr;
  for (Face* source : {&face, &fallback_}) {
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
    fallback_ = find_face("WenQuanYi Micro Hei:lang=zh-cn");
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
  fonts_ = {small, body, bold(14), strong, bold(21), bold(32), bold(56)};
}

}  // namespace redoubt
