// Conquest: armies on any map, with every seat giving its orders at once.
#pragma once

#include <memory>

#include "server/games/conquest/state.hpp"

namespace redoubt::conquest {

class Conquest {
 public:
  using State = conquest::State;
  using Knowledge = conquest::Knowledge;

  explicit Conquest(const GameSource& source);

  const Data& data() const { return data_; }
  const pb::Catalogue& catalogue() const { return *catalogue_; }

  Resolution<State> setup(Dice& dice) const;
  Progress progress(const State& state) const;
  Knowledge knowledge(const State& state, Seat viewer) const;
  View present(const Knowledge& known) const;
  std::optional<Refusal> validate(const Knowledge& known, Draft draft) const;
  OrRefusal<Plan<Knowledge>> plan(const Knowledge& known, Draft draft) const;
  OrRefusal<Options> options(const Knowledge& known, Draft draft, Selection selection) const;
  Commands default_orders(const Knowledge& known) const;
  Commands advise(const Knowledge& known, Draft draft, std::string_view level,
                  Random& random) const;
  State guess(const Knowledge& known, Random& random) const;
  Resolution<State> resolve(const State& state, std::span<const Submission> lists,
                            Dice& dice) const;
  static Save encode(const State& state) { return save_of(state); }
  State decode(const Save& save) const { return state_of(data_, save); }
  std::optional<std::string> broken_invariant(const State& state) const {
    return broken_rule(data_, state);
  }

 private:
  Data data_;
  std::shared_ptr<const pb::Catalogue> catalogue_;
};

GameEntry entry();

}  // namespace redoubt::conquest
