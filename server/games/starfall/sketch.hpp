// A draft tried command by command on what the seat knows. It shows the orders as given: nothing
// has yet flown, been built or changed hands.
#pragma once

#include "server/games/starfall/budget.hpp"
#include "server/games/starfall/knowledge.hpp"
#include "server/rules/game.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::starfall {

class Sketch {
 public:
  Sketch(const Data& data, Knowledge known)
      : data_(&data), known_(std::move(known)), budget_(budget_of(data, known_)) {}

  /// The sketch after the draft's commands, or why one of them is illegal.
  static OrRefusal<Sketch> after(const Data& data, const Knowledge& known, Draft draft);

  /// Why the command may not come next, if it may not. One that causes a shortfall in the budget,
  /// or adds to it, is refused.
  Verdict check(const Command& command) const;

  /// Plays the command, or refuses it and changes nothing. Pointers into `own` do not outlive it.
  Verdict apply(const Command& command);

  const Data& data() const { return *data_; }
  const Knowledge& known() const { return known_; }
  const Empire& own() const { return known_.own; }
  Seat seat() const { return known_.viewer; }
  const Commands& commands() const { return commands_; }
  Budget budget() const { return budget_; }

 private:
  /// The budget with the command, if it may come next.
  OrRefusal<Budget> cost(const Command& command) const;

  const Data* data_;
  Knowledge known_;
  Budget budget_;
  Commands commands_;
};

}  // namespace redoubt::starfall
