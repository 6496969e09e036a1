#include "server/games/frontier/game.hpp"

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/games/frontier/bot/bot.hpp"
#include "server/games/frontier/guess.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/save.hpp"
#include "server/games/frontier/screens/catalogue.hpp"
#include "server/games/frontier/screens/notes.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/present.hpp"
#include "server/games/frontier/settings.hpp"
#include "server/games/frontier/setup.hpp"
#include "server/games/frontier/turn.hpp"
#include "server/games/frontier/victory.hpp"
#include "server/rules/erased.hpp"

namespace redoubt::frontier {
namespace {

pb::Board bare_board(const GameSource& source) {
  pb::Catalogue unused;
  const HexRecipe recipe = read_recipe(source, unused);
  pb::Board board = grid_board({recipe.columns, recipe.rows});
  board.set_game("frontier");
  board.set_name("New land");
  board.set_about("A map that is made afresh for each match.");
  return board;
}

}  // namespace

Frontier::Frontier(const GameSource& source) {
  auto catalogue = std::make_shared<pb::Catalogue>();
  data_ = read_data(source, *catalogue);
  describe_game(data_, *catalogue);
  catalogue_ = std::move(catalogue);
}

Resolution<State> Frontier::setup(Dice& dice) const { return set_up_match(data_, dice); }

Progress Frontier::progress(const State& state) const {
  if (state.is_over) return {state.round, {}, result_of(data_, state, *catalogue_)};
  return {state.round, {{state.seat, state.is_mustering ? kMuster : kTurn}}};
}

Knowledge Frontier::knowledge(const State& state, Seat viewer) const {
  return knowledge_of(data_, state, viewer);
}

View Frontier::present(const Knowledge& known) const { return view_of(data_, known); }

std::optional<Refusal> Frontier::validate(const Knowledge& known, Draft draft) const {
  const auto sketch = Sketch::after(data_, known, draft);
  return sketch ? Verdict() : sketch.error();
}

OrRefusal<Plan<Knowledge>> Frontier::plan(const Knowledge& known, Draft draft) const {
  return plan_of(data_, known, draft);
}

OrRefusal<Options> Frontier::options(const Knowledge& known, Draft draft,
                                     Selection selection) const {
  return Sketch::after(data_, known, draft).map([&](const Sketch& sketch) {
    return options_of(sketch, selection);
  });
}

Commands Frontier::default_orders(const Knowledge& /*known*/) { return {}; }

Commands Frontier::advise(const Knowledge& known, Draft draft, std::string_view level,
                          Random& random) const {
  return bot::advise(*this, known, draft, bot::level_of(level), random);
}

State Frontier::guess(const Knowledge& known, Random& random) const {
  return guess_state(data_, known, random);
}

std::optional<Foreseen<Knowledge>> Frontier::ahead(const Knowledge& known) const {
  if (known.seen.is_out(known.viewer) || known.seen.is_mustering) return std::nullopt;
  Knowledge later = known;
  if (known.viewer < known.seen.seat)
    later.seen.round = std::min(known.seen.round + 1, data_.rounds);
  later.seen.seat = known.viewer;
  for (Unit& unit : later.seen.units) {
    if (unit.owner == known.viewer) unit.points = data_.kinds[unit.kind].moves;
  }
  return Foreseen<Knowledge>{std::move(later)};
}

Resolution<State> Frontier::resolve(const State& state, std::span<const Submission> lists,
                                    Dice& dice) const {
  return resolve_list(data_, state, lists[0].commands, dice);
}

Save Frontier::encode(const State& state) { return save_of(state); }

State Frontier::decode(const Save& save) const { return state_of(data_, save); }

std::optional<std::string> Frontier::broken_invariant(const State& state) const {
  return broken_rule(data_, state);
}

GameEntry entry() {
  return {.key = "frontier",
          .default_board = "generated",
          .rules_version = 2,
          .state_version = 2,
          .build = [](const GameSource& source) { return make_rules<Frontier>(source); },
          .generate = bare_board};
}

}  // namespace redoubt::frontier
