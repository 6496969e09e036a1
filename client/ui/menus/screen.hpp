// What fills the window at one time, and the ways from one such screen to the next.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "client/matches/network.hpp"
#include "client/platform/local_boards.hpp"
#include "client/platform/push_service.hpp"
#include "client/storage/last_choices.hpp"
#include "client/storage/preferences.hpp"
#include "client/storage/saved_matches.hpp"
#include "client/ui/match/match_screen.hpp"

namespace redoubt {

namespace go {

struct Nowhere {};
struct Quit {};
struct MainMenu {};
struct Connect {};
struct MyGames {
  ServerChoice also;  ///< A server to ask for seats, beside those of the saved matches.
};

/// Opens over the screen, which stays.
struct Settings {};

/// Opens in a window of its own.
struct Editor {};

struct Browse {
  ServerUrl server;
};

struct NewGame {
  ServerChoice host;
  std::string game;   ///< Empty for the flagship.
  std::string board;  ///< Empty for the one that was last played.
};

struct AddMap {
  pb::Catalogue game;  ///< One that takes any board.
};

/// The link has another device's player key.
struct AdoptKey {
  ServerUrl link;
};

struct QuickGame {
  ServerChoice host;
  std::string game;  ///< Empty for the flagship.
  bool is_tutorial =
      false;          ///< A teaching board against the weakest bots, of `game` if it has one.
  std::string board;  ///< Empty for the game's usual one.
};

struct Match {
  SavedMatch match;
};

}  // namespace go

using Route = std::variant<go::Nowhere, go::Quit, go::MainMenu, go::Connect, go::MyGames,
                           go::Settings, go::Browse, go::NewGame, go::QuickGame, go::Match,
                           go::AdoptKey, go::AddMap, go::Editor>;

/// What all screens share. It outlives them.
struct ScreenContext {
  Ui& ui;
  Network& network;
  const SavedMatches& saved_matches;
  const Preferences& preferences;
  LastChoices last_choices;
  PushService* push;          ///< Null where there is none.
  LocalBoards* local_boards;  ///< Likewise.
  ServerChoice home;          ///< Where games are played unless the player says otherwise.
  std::string player;  ///< Empty until the player has given a name, where there is no login name.
  std::function<void(const std::string&)> remember_name;
  /// A change that cannot be saved lasts until the client is closed.
  std::function<void(const std::function<void(Preferences&)>&)> change_preferences;
  MatchPreferences match_preferences;

  std::string player_or_default() const { return player.empty() ? "Player" : player; }

  /// Names the screen in a browser's address bar. `fragment` is such as "#new".
  void set_location(std::string_view fragment) const {
    if (home) ui.page().location = home->path().append(fragment);
  }

  /// Draws with this game's own pictures, as far as they have arrived.
  void use_pictures(const pb::Catalogue& catalogue) const {
    ui.use_pictures(catalogue, std::bind_front(&PictureCache::find, &network.pictures));
  }
};

class Screen {
 public:
  virtual ~Screen() = default;

  /// Reads this frame's input and fills the window. While covered by a dialog it takes no keys.
  virtual Route draw(bool is_covered) = 0;
};

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::MainMenu& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::Connect& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::MyGames& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::Browse& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::NewGame& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::QuickGame& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::Match& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::AdoptKey& route);
std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::AddMap& route);

/// For a link with a match or a player key. Given a name, only that player's saved seats will do.
Route route_of_link(const ScreenContext& context, const ServerUrl& link,
                    const std::optional<std::string>& name = std::nullopt);

}  // namespace redoubt
