// Fonts, the clipboard and the shipped data on a desktop. Only the clipboard needs a display.
#pragma once

#include "client/platform/platform.hpp"

namespace redoubt {

class DesktopPlatform final : public Platform {
 public:
  std::filesystem::path data_folder() const override;
  FontFile font(FontRole role) const override;
  std::string clipboard() const override;
  void set_clipboard(std::string_view text) override;
};

}  // namespace redoubt
