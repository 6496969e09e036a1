#include "server/games/invasion/game.hpp"

#include "proto/catalogue.pb.h"
#include "server/games/invasion/bot/bot.hpp"
#include "server/games/invasion/catalogue.hpp"
#include "server/games/invasion/notes.hpp"
#include "server/games/invasion/options.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/turn.hpp"
#include "server/games/invasion/victory.hpp"
#include "server/rules/erased.hpp"

namespace redoubt::invasion {

Invasion::Invasion(const GameSource& source) {
  auto catalogue = std::make_shared<pb::Catalogue>();
  catalogue->set_game("invasion");
  catalogue->set_name("Invasion");
  data_ = read_data(source, *catalogue);
  describe_game(data_, *catalogue);
  catalogue_ = std::move(catalogue);
}

Resolution<State> Invasion::setup(Dice& dice) const { return set_up_match(data_, dice); }

Progress Invasion::progress(const State& state) const {
  if (state.phase == Phase::kOver) return {state.round, {}, result_of(data_, state)};
  return {state.round, {{state.turn, index_of(state.phase)}}};
}

Knowledge Invasion::knowledge(const State& state, Seat viewer) const {
  return knowledge_of(data_, state, viewer);
}

View Invasion::present(const Knowledge& known) const { return view_of(data_, known); }

std::optional<Refusal> Invasion::validate(const Knowledge& known, Draft draft) const {
  const auto sketch = Sketch::after(data_, known, draft);
  return sketch ? sketch->unfinished() : sketch.error();
}

OrRefusal<Plan<Knowledge>> Invasion::plan(const Knowledge& known, Draft draft) const {
  auto sketch = Sketch::after(data_, known, draft);
  if (!sketch) return tl::unexpected(std::move(sketch.error()));
  Plan<Knowledge> plan{{}, notes_on(*sketch), sketch->unfinished()};
  if (known.phase == Phase::kRegroup) project_regroup(*sketch);
  plan.projected = std::move(sketch->known);
  return plan;
}

OrRefusal<Options> Invasion::options(const Knowledge& known, Draft draft,
                                     Selection selection) const {
  auto sketch = Sketch::after(data_, known, draft);
  if (!sketch) return tl::unexpected(std::move(sketch.error()));
  return options_of(*sketch, selection);
}

Commands Invasion::default_orders(const Knowledge& known) const {
  return bot::least_orders(data_, known);
}

Commands Invasion::advise(const Knowledge& known, Draft draft, std::string_view level,
                          Random& random) const {
  return bot::advise(*this, known, draft, bot::level_of(level), random);
}

State Invasion::guess(const Knowledge& known, Random& random) const {
  return guess_state(data_, known, random);
}

Resolution<State> Invasion::resolve(const State& state, std::span<const Submission> submissions,
                                    Dice& dice) const {
  return resolve_list(data_, state, submissions.front().commands, dice);
}

Save Invasion::encode(const State& state) const { return save_of(state); }

State Invasion::decode(const Save& save) const { return state_of(data_, save); }

std::optional<std::string> Invasion::broken_invariant(const State& state) const {
  return broken_rule(data_, state);
}

GameEntry entry() {
  return {.key = "invasion", .default_board = "usa", .build = [](const GameSource& source) {
            return make_rules<Invasion>(source);
          }};
}

}  // namespace redoubt::invasion
