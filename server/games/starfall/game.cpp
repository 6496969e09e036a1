#include "server/games/starfall/game.hpp"

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/games/starfall/bot/bot.hpp"
#include "server/games/starfall/guess.hpp"
#include "server/games/starfall/invariants.hpp"
#include "server/games/starfall/save.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/setup.hpp"
#include "server/games/starfall/sketch.hpp"
#include "server/games/starfall/turn.hpp"
#include "server/games/starfall/victory.hpp"
#include "server/rules/erased.hpp"

namespace redoubt::starfall {
namespace {

pb::Board generated_board(const GameSource& source) {
  pb::Catalogue unused;
  Galaxy galaxy = generate_galaxy(read_recipe(source, unused));
  galaxy.game = "starfall";
  galaxy.name = kGeneratedName;
  galaxy.about = "A galaxy that is made afresh for each match.";
  return board_of(galaxy);
}

}  // namespace

Starfall::Starfall(const GameSource& source) {
  auto catalogue = std::make_shared<pb::Catalogue>();
  data_ = read_data(source, *catalogue);
  describe_game(data_, *catalogue);
  catalogue_ = std::move(catalogue);
}

Resolution<State> Starfall::setup(Dice& dice) const { return set_up_match(data_, dice); }

Progress Starfall::progress(const State& state) const {
  if (state.ending != Ending::kNone) return {state.round, {}, result_of(data_, state, *catalogue_)};
  Progress progress{state.round};
  for (const Seat seat : state.empires.ids()) {
    if (!state.empires[seat].is_out()) progress.pending.push_back({seat});
  }
  return progress;
}

Knowledge Starfall::knowledge(const State& state, Seat viewer) const {
  return knowledge_of(data_, state, viewer);
}

View Starfall::present(const Knowledge& known) const { return view_of(data_, known); }

std::optional<Refusal> Starfall::validate(const Knowledge& known, Draft draft) const {
  const auto sketch = Sketch::after(data_, known, draft);
  return sketch ? Verdict() : sketch.error();
}

OrRefusal<Plan<Knowledge>> Starfall::plan(const Knowledge& known, Draft draft) const {
  return Sketch::after(data_, known, draft).map([](const Sketch& sketch) {
    return Plan<Knowledge>{sketch.known(), notes_on(sketch)};
  });
}

OrRefusal<Options> Starfall::options(const Knowledge& known, Draft draft,
                                     Selection selection) const {
  return Sketch::after(data_, known, draft).map([&](const Sketch& sketch) {
    return options_of(sketch, selection);
  });
}

Commands Starfall::default_orders(const Knowledge& /*known*/) { return {}; }

Commands Starfall::advise(const Knowledge& known, Draft draft, std::string_view level,
                          Random& random) const {
  return bot::advise(*this, known, draft, bot::level_of(level), random);
}

State Starfall::guess(const Knowledge& known, Random& random) const {
  return guess_state(data_, known, random);
}

Resolution<State> Starfall::resolve(const State& state, std::span<const Submission> lists,
                                    Dice& dice) const {
  return resolve_lists(data_, state, lists, dice);
}

Save Starfall::encode(const State& state) { return save_of(state); }

State Starfall::decode(const Save& save) const { return state_of(data_, save); }

std::optional<std::string> Starfall::broken_invariant(const State& state) const {
  return broken_rule(data_, state);
}

GameEntry entry() {
  return {.key = "starfall",
          .default_board = "generated",
          .rules_version = 2,
          .state_version = 2,
          .build = [](const GameSource& source) { return make_rules<Starfall>(source); },
          .generate = generated_board};
}

}  // namespace redoubt::starfall
