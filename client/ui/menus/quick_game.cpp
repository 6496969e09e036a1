// The short wait between asking for a quick game and its match.
#include <set>

#include <fmt/format.h>

#include "client/matches/game_list.hpp"
#include "client/matches/match_plan.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

class QuickGameScreen : public Screen {
 public:
  QuickGameScreen(ScreenContext& context, const go::QuickGame& route)
      : context_(context),
        game_(route.game),
        board_(route.board),
        is_tutorial_(route.is_tutorial),
        games_(context.network, route.host) {}

  Route draw(bool is_covered) override {
    games_.update();
    if (const Offer* offer = wanted()) return go::Match{plan(*offer).to_match(games_.host())};
    const auto problem = games_.offers().empty() ? games_.problem() : unknown_game();
    if (draw_wait(context_.ui, "Starting the match…", problem, is_covered)) return go::MainMenu{};
    return {};
  }

 private:
  const Offer* wanted() const {
    if (is_tutorial_) return games_.tutorial(game_);
    return game_.empty() ? games_.flagship() : games_.find(game_, board_);
  }

  MatchPlan plan(const Offer& offer) const {
    MatchPlan plan(offer, context_.player_or_default());
    if (is_tutorial_ && !offer.catalogue().levels().empty()) {
      for (MatchPlan::SeatChoice& seat_choice : plan.seats)
        seat_choice.level = offer.catalogue().levels(0);
    }
    return plan;
  }

  Problem unknown_game() const {
    if (is_tutorial_) {
      return {"There is no tutorial on " + host_name(games_.host()),
              "Try Quick game, and open its Rules."};
    }
    if (games_.find(game_) != nullptr) {
      return {fmt::format("There is no board called '{}'", printable(board_)),
              games_.board_faults().empty()
                  ? "New game lists the boards."
                  : fmt::format("{}", fmt::join(games_.board_faults(), "\n"))};
    }
    std::set<std::string> known;
    for (const Offer& offer : games_.offers()) known.insert(offer.catalogue().game());
    return {
        fmt::format("There is no game called '{}'", printable(game_)),
        fmt::format("The games on {} are: {}.", host_name(games_.host()), fmt::join(known, ", "))};
  }

  ScreenContext& context_;
  std::string game_;
  std::string board_;
  bool is_tutorial_;
  GameList games_;
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::QuickGame& route) {
  return std::make_unique<QuickGameScreen>(context, route);
}

}  // namespace redoubt
