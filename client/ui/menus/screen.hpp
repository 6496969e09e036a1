// What fills the window at one time, and the ways from one such screen to the next.
#pragma once

#include <memory>
#include <variant>

#include "client/matches/network.hpp"
#include "client/storage/saved_matches.hpp"
#include "client/ui/match/match_screen.hpp"

namespace redoubt {

namespace go {

struct Nowhere {};
struct Quit {};
struct MainMenu {};
struct Connect {};
struct MyGames {};

/// Opens over the screen, which stays.
struct Settings {};

struct Browse {
  ServerUrl server;
};

struct NewGame {
  ServerChoice host;
};

struct QuickGame {
  ServerChoice host;
  std::string game;          ///< Empty for the flagship.
  bool is_tutorial = false;  ///< The teaching board against the weakest bots, whatever `game` is.
};

struct Match {
  SavedMatch match;
};

}  // namespace go

using Route = std::variant<go::Nowhere, go::Quit, go::MainMenu, go::Connect, go::MyGames,
                           go::Settings, go::Browse, go::NewGame, go::QuickGame, go::Match>;

/// What all screens share. It outlives them.
struct ScreenContext {
  Ui& ui;
  Network& network;
  const SavedMatches& saved_matches;
  ServerChoice home;  ///< Where games are played unless the player says otherwise.
  std::string player;
  MatchPreferences match_preferences;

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

}  // namespace redoubt
