// Fonts, text, the clipboard and storage in a browser.
#pragma once

#include "client/platform/device.hpp"
#include "client/platform/platform.hpp"
#include "client/platform/web/browser_push.hpp"
#include "client/platform/web/browser_storage.hpp"

namespace redoubt {

class BrowserPlatform final : public Platform {
 public:
  PlatformTraits traits() const override;
  std::filesystem::path data_folder() const override { return "/data"; }
  FontFile font(bool is_bold) const override;
  ImVec2 measure_text(std::string_view text, const TextStyle& style) override;
  Texture render_text(std::string_view text, const TextStyle& style, ImU32 colour) override;
  /// A page may not read it. The page's own text input does the pasting.
  std::string clipboard() const override { return {}; }
  void set_clipboard(std::string_view text) override;
  void open_in_desktop_client(std::string_view link) override;

  Device device() {
    return {settings_, matches_, passwords_, keys_, pictures_, nullptr, "", &push_};
  }

 private:
  BrowserStorage settings_{"settings", true};
  BrowserStorage matches_{"matches", true};
  BrowserStorage passwords_{"passwords", true};
  BrowserStorage keys_{"keys", true};
  BrowserStorage pictures_{"pictures", false};
  BrowserPush push_;
};

}  // namespace redoubt
