// Fonts, the clipboard and the shipped data on a desktop. Only the clipboard needs a display.
#pragma once

#include <optional>

#include "client/platform/desktop/system_text.hpp"
#include "client/platform/platform.hpp"

namespace redoubt {

class DesktopPlatform final : public Platform {
 public:
  PlatformTraits traits() const override { return {}; }
  std::filesystem::path data_folder() const override;
  FontFile font(bool is_bold) const override;
  ImVec2 measure_text(std::string_view text, const TextStyle& style) override;
  Texture render_text(std::string_view text, const TextStyle& style, ImU32 colour) override;
  std::string clipboard() const override;
  void set_clipboard(std::string_view text) override;

 private:
  SystemText& system_text() { return text_ ? *text_ : text_.emplace(); }

  std::optional<SystemText> text_;  ///< Most runs never need it.
};

}  // namespace redoubt
