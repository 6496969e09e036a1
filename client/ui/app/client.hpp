// The running client: it owns what the screens share, and moves from one screen to the next.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/platform/device.hpp"
#include "client/storage/preferences.hpp"
#include "client/ui/kit/ui_application.hpp"
#include "client/ui/menus/password_dialog.hpp"
#include "client/ui/menus/screen.hpp"
#include "client/ui/menus/settings_dialog.hpp"

namespace redoubt {

struct ClientOptions {
  ServerChoice server;  ///< It may name a match.
  std::optional<std::string> quick;
  std::string board;  ///< For `quick`.
  std::optional<std::string> name;
  std::optional<double> scale;
  /// In a browser, in place of `server`: the page's address, which may name a screen.
  std::optional<std::string> link;
};

class Client {
 public:
  /// The UI's scale is taken for the system's own.
  Client(Ui& ui, EventLoop& loop, const Device& device, ClientOptions options);

  Application& application() { return application_; }

  /// The next frame is the last.
  void quit() { follow(go::Quit{}); }

  float wanted_scale() const;

 private:
  void load_preferences();
  void apply_preferences();
  Route first_route();
  Route route_of_page(const std::string& link);
  void remember_name(const std::string& name);
  void change_preferences(const std::function<void(Preferences&)>& change);
  float fitting_scale() const;
  void follow(const Route& route);
  void open_editor();
  bool draw();
  void ask_for_password();

  Ui& ui_;
  const Storage& settings_storage_;
  ClientOptions options_;
  float system_scale_;
  std::string login_name_;
  Preferences preferences_;
  Network network_;
  SavedMatches saved_matches_;
  ScreenContext context_;
  std::unique_ptr<Screen> screen_;
  std::optional<SettingsDialog> settings_;
  std::optional<Problem> notice_;
  std::optional<PasswordDialog> password_;
  Route route_;  ///< The one that led to the screen, to follow again once a password is given.
  bool is_quitting_ = false;
  UiApplication application_{ui_,
                             {[this] { return draw(); }, [this] { quit(); },
                              [this](const std::string& link) { follow(route_of_page(link)); }}};
};

}  // namespace redoubt
