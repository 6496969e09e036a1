// Frontier as a Game. server/rules/game.hpp explains each function, and docs/frontier.md the rules.
#pragma once

#include <memory>

#include "server/games/frontier/knowledge.hpp"
#include "server/rules/game_source.hpp"

namespace redoubt::frontier {

class Frontier {
 public:
  using State = frontier::State;
  using Knowledge = frontier::Knowledge;

  explicit Frontier(const GameSource& source);

  const Data& data() const { return data_; }
  const pb::Catalogue& catalogue() const { return *catalogue_; }

  Resolution<State> setup(Dice& dice) const;
  Progress progress(const State& state) const;
  Knowledge knowledge(const State& state, Seat viewer) const;
  View present(const Knowledge& known) const;
  std::optional<Refusal> validate(const Knowledge& known, Draft draft) const;
  OrRefusal<Plan<Knowledge>> plan(const Knowledge& known, Draft draft) const;
  OrRefusal<Options> options(const Knowledge& known, Draft draft, Selection selection) const;
  static Commands default_orders(const Knowledge& known);
  Commands advise(const Knowledge& known, Draft draft, std::string_view level,
                  Random& random) const;
  State guess(const Knowledge& known, Random& random) const;
  std::optional<Foreseen<Knowledge>> ahead(const Knowledge& known) const;
  Resolution<State> resolve(const State& state, std::span<const Submission> lists,
                            Dice& dice) const;
  static Save encode(const State& state);
  State decode(const Save& save) const;
  std::optional<std::string> broken_invariant(const State& state) const;

 private:
  Data data_;
  std::shared_ptr<const pb::Catalogue> catalogue_;
};

GameEntry entry();

}  // namespace redoubt::frontier
