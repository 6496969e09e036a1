#include "client/platform/desktop/desktop_platform.hpp"

#include <memory>

#include <SFML/Window/Clipboard.hpp>
#include <fontconfig/fontconfig.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

FontFile find_font(const char* pattern) {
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
  FontFile face{read_file(reinterpret_cast<const char*>(file), std::size_t{256} << 20)};
  FcPatternGetInteger(found.get(), FC_INDEX, 0, &face.index);
  return face;
}

}  // namespace

std::filesystem::path DesktopPlatform::data_folder() const { return shipped_data(); }

FontFile DesktopPlatform::font(bool is_bold) const {
  return find_font(is_bold ? "Inter:weight=180" : "Inter:style=Regular");
}

ImVec2 DesktopPlatform::measure_text(std::string_view text, const TextStyle& style) {
  return system_text().measure(text, style);
}

Texture DesktopPlatform::render_text(std::string_view text, const TextStyle& style, ImU32 colour) {
  return system_text().render(text, style, colour);
}

std::string DesktopPlatform::clipboard() const {
  const auto bytes = sf::Clipboard::getString().toUtf8();
  return {bytes.begin(), bytes.end()};
}

void DesktopPlatform::set_clipboard(std::string_view text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace redoubt
