// Any game with its types erased, as the rest of the server sees it. game.hpp explains each
// function. All three classes are immutable, so any thread may use them.
#pragma once

#include <memory>

#include "server/rules/game.hpp"

namespace redoubt {

class Position;

/// One viewer's Knowledge.
class Outlook {
 public:
  virtual ~Outlook() = default;
  virtual View present() const = 0;
  virtual std::optional<Refusal> validate(Draft draft) const = 0;
  virtual OrRefusal<Plan<View>> plan(Draft draft) const = 0;
  virtual OrRefusal<Options> options(Draft draft, Selection selection) const = 0;
  virtual Commands default_orders() const = 0;
  virtual Commands advise(Draft draft, std::string_view level, Random& random) const = 0;
  /// Null if the game has no `guess`.
  virtual std::shared_ptr<const Position> guess(Random& random) const = 0;
  virtual std::optional<Foreseen<std::shared_ptr<const Outlook>>> ahead() const {
    return std::nullopt;
  }
};

using Step = Resolution<std::shared_ptr<const Position>>;

/// A State.
class Position {
 public:
  virtual ~Position() = default;
  virtual Progress progress() const = 0;
  virtual std::shared_ptr<const Outlook> outlook(Seat viewer) const = 0;
  /// The same as through `outlook`, but without keeping the Knowledge.
  virtual View present(Seat viewer) const = 0;
  virtual Step resolve(std::span<const Submission> submissions, Dice& dice) const = 0;
  virtual Save encode() const = 0;
  virtual std::optional<std::string> broken_invariant() const = 0;
};

/// One game with its data, board and settings.
class Rules {
 public:
  virtual ~Rules() = default;
  virtual const pb::Catalogue& catalogue() const = 0;
  virtual Step setup(Dice& dice) const = 0;
  virtual std::shared_ptr<const Position> decode(const Save& save) const = 0;
};

}  // namespace redoubt
