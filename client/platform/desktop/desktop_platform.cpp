#include "client/platform/desktop/desktop_platform.hpp"

#include <SFML/Window/Clipboard.hpp>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"

namespace redoubt {

std::filesystem::path DesktopPlatform::data_folder() const { return shipped_data(); }

FontFile DesktopPlatform::font(bool is_bold) const {
  // The downloads bring their own.
  const auto file =
      shipped_data() / "fonts" / (is_bold ? "Inter-SemiBold.otf" : "Inter-Regular.otf");
  return std::filesystem::exists(file) ? FontFile{read_file(file)} : installed_font(is_bold);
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
