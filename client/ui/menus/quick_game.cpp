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
      : stage_(stage),
        game_(route.game),
        is_tutorial_(route.is_tutorial),
        games_(stage.network, route.venue) {}

  Route draw(bool is_covered) override {
    games_.update();
    if (const Offer* offer = wanted()) return go::Match{plan(*offer).to_match(games_.venue())};
    const auto obstacle = games_.offers().empty() ? games_.obstacle() : unknown_game();
    if (draw_wait(stage_.ui, "Setting the table…", obstacle, is_covered)) return go::MainMenu{};
    return {};
  }

 private:
  const Offer* wanted() const {
    if (is_tutorial_) return games_.tutorial();
    return game_.empty() ? games_.flagship() : games_.find(game_);
  }

  MatchPlan plan(const Offer& offer) const {
    MatchPlan plan(offer, stage_.player);
    if (is_tutorial_ && !offer.catalogue().levels().empty()) {
      for (MatchPlan::Chair& chair : plan.chairs) chair.level = offer.catalogue().levels(0);
    }
    return plan;
  }

  Obstacle unknown_game() const {
    if (is_tutorial_) {
      return {"There is no tutorial on " + venue_name(games_.venue()),
              "Try Quick game, and press F1 for its rules."};
    }
    std::set<std::string> known;
    for (const Offer& offer : games_.offers()) known.insert(offer.catalogue().game());
    return {fmt::format("There is no game called '{}'", printable(game_)),
            fmt::format("The games on {} are: {}.", venue_name(games_.venue()),
                        fmt::join(known, ", "))};
  }

  Stage& stage_;
  std::string game_;
  bool is_tutorial_;
  GameList games_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(Stage& stage, const go::QuickGame& route) {
  return std::make_unique<QuickGameScreen>(stage, route);
}

}  // namespace redoubt
