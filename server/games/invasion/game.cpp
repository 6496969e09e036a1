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
  Progress progress{state.round};
  for (const Seat side : data_.sides.ids()) {
    if (data_.together ? (state.deciding >> index_of(side) & 1) != 0 : side == state.turn)
      progress.pending.push_back({side, index_of(state.phase)});
  }
  return progress;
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

std::optional<Foreseen<Knowledge>> Invasion::ahead(const Knowledge& known) const {
  Knowledge later = known;
  const bool has_landed = std::ranges::any_of(
      known.army, [&](const Piece& piece) { return data_.graph.has(piece.place); });
  if (!has_landed && known.viewer == kDefender) return std::nullopt;
  later.phase = has_landed ? Phase::kMove : Phase::kReinforce;
  later.turn = known.viewer;
  const std::uint32_t kind = index_of(later.phase);
  return Foreseen<Knowledge>{std::move(later), kind};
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
  return resolve_lists(data_, state, submissions, dice);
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
