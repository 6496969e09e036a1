#include "server/games/conquest/game.hpp"

#include "proto/catalogue.pb.h"
#include "server/games/conquest/bot.hpp"
#include "server/games/conquest/catalogue.hpp"
#include "server/games/conquest/completion.hpp"
#include "server/games/conquest/round.hpp"
#include "server/games/conquest/screen.hpp"
#include "server/rules/erased.hpp"

namespace redoubt::conquest {

Conquest::Conquest(const GameSource& source) {
  auto catalogue = std::make_shared<pb::Catalogue>();
  data_ = read_data(source, *catalogue);
  describe_game(data_, *catalogue);
  catalogue_ = std::move(catalogue);
}

Resolution<State> Conquest::setup(Dice& dice) const { return begin_match(data_, dice); }

Progress Conquest::progress(const State& state) const {
  if (state.is_over) return {state.round, {}, result_of(data_, state, *catalogue_)};
  Progress progress{state.round};
  const IdVector<Seat, int> land = land_counts(data_, state.places);
  for (const Seat seat : land.ids()) {
    if (land[seat] > 0) progress.pending.push_back({seat});
  }
  return progress;
}

Knowledge Conquest::knowledge(const State& state, Seat viewer) const {
  return knowledge_of(data_, state, viewer);
}

View Conquest::present(const Knowledge& known) const { return view_of(data_, known); }

std::optional<Refusal> Conquest::validate(const Knowledge& known, Draft draft) const {
  const auto orders = Orders::of(data_, known, draft);
  return orders ? orders->unfinished() : orders.error();
}

OrRefusal<Plan<Knowledge>> Conquest::plan(const Knowledge& known, Draft draft) const {
  return Orders::of(data_, known, draft).map(plan_of);
}

OrRefusal<Options> Conquest::options(const Knowledge& known, Draft draft,
                                     Selection selection) const {
  return Orders::of(data_, known, draft).map([&](const Orders& orders) {
    return options_for(orders, selection);
  });
}

Commands Conquest::default_orders(const Knowledge& known) const {
  return least_orders(*Orders::of(data_, known, {}));
}

Commands Conquest::advise(const Knowledge& known, Draft draft, std::string_view level,
                          Random& random) const {
  return bot_list(*this, known, draft, level_of(level), random);
}

State Conquest::guess(const Knowledge& known, Random& random) const {
  return guess_state(data_, known, random);
}

Resolution<State> Conquest::resolve(const State& state, std::span<const Submission> lists,
                                    Dice& dice) const {
  return play_round(data_, state, lists, dice);
}

GameEntry entry() {
  return {.key = "conquest",
          .default_board = "world",
          .build = [](const GameSource& source) { return make_rules<Conquest>(source); },
          .complete = complete_board};
}

}  // namespace redoubt::conquest
