// The running client: it owns what the screens share, and moves from one screen to the next.
#pragma once

#include "client/profile/preferences.hpp"
#include "client/ui/menus/password_dialog.hpp"
#include "client/ui/menus/screen.hpp"
#include "client/ui/menus/settings_dialog.hpp"

namespace redoubt {

struct ClientOptions {
  Venue server;  ///< It may name a match.
  std::optional<std::string> quick;
  std::optional<std::string> name;
  std::optional<double> scale;
  std::optional<std::pair<unsigned, unsigned>> size;
  std::optional<std::filesystem::path> landmarks;
};

class DesktopClient {
 public:
  DesktopClient(ClientOptions options, float desktop_scale);

  /// Opens the window, and returns when the player quits or the process is asked to stop.
  void run();

 private:
  void load_preferences();
  void apply_preferences();
  float wanted_scale() const;
  Route first_route() const;
  void follow(const Route& route);
  bool draw();
  void ask_for_password();

  ClientOptions options_;
  float desktop_scale_;
  ProfilePaths paths_;
  std::string login_name_;
  Preferences preferences_;

  EventLoop loop_;
  Ui ui_;
  LocalServer local_;
  Network network_;
  MatchShelf shelf_;
  Stage stage_;

  std::unique_ptr<Screen> screen_;
  std::optional<SettingsDialog> settings_;
  std::optional<Obstacle> notice_;
  std::optional<PasswordDialog> password_;
  Route route_;  ///< The one that led to the screen, to follow again once a password is given.
  bool is_quitting_ = false;
};

}  // namespace redoubt
