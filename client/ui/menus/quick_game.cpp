// The short wait between asking for a quick game and its match.
#include <set>

#include <fmt/format.h>

#include "client/profile/game_list.hpp"
#include "client/profile/match_plan.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

class QuickGameScreen : public Screen {
 public:
  QuickGameScreen(Stage& stage, const go::QuickGame& route)
      : stage_(stage), game_(route.game), games_(stage.network, route.venue) {}

  Route draw(bool is_covered) override {
    games_.update();
    if (const Offer* offer = game_.empty() ? games_.flagship() : games_.find(game_)) {
      return go::Match{MatchPlan(*offer, stage_.player).to_match(games_.venue())};
    }
    const auto obstacle = games_.offers().empty() ? games_.obstacle() : unknown_game();
    if (draw_wait(stage_.ui, "Setting the table…", obstacle, is_covered)) return go::MainMenu{};
    return {};
  }

 private:
  Obstacle unknown_game() const {
    std::set<std::string> known;
    for (const Offer& offer : games_.offers()) known.insert(offer.catalogue().game());
    return {fmt::format("There is no game called '{}'", printable(game_)),
            fmt::format("The games on {} are: {}.", venue_name(games_.venue()),
                        fmt::join(known, ", "))};
  }

  Stage& stage_;
  std::string game_;
  GameList games_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(Stage& stage, const go::QuickGame& route) {
  return std::make_unique<QuickGameScreen>(stage, route);
}

}  // namespace redoubt
