// The list that a bot is writing. Each command goes through the game's Sketch, so the list is
// legal.
#pragma once

#include "common/base/random.hpp"
#include "server/games/starfall/bot/level.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/sketch.hpp"

namespace redoubt::starfall::bot {

class Orders {
 public:
  /// The sketch's commands are the player's draft.
  Orders(Sketch sketch, const Level& level, Random& random);

  const Data& data() const { return sketch_.data(); }
  const Knowledge& known() const { return sketch_.known(); }
  const Empire& own() const { return sketch_.own(); }
  const Level& level() const { return *level_; }
  const Tuning& tuning() const { return level_->tuning; }
  const Commands& commands() const { return sketch_.commands(); }
  Budget budget() const { return sketch_.budget(); }

  /// False if the rules refuse it. Pointers into `own` do not outlive it.
  bool add(const Command& command) { return !sketch_.apply(command); }

  /// Whether the draft has such a command, at that star if one is given.
  bool is_drafted(Verb verb, PlaceId star = kNowhere) const;

  /// The fleets of that kind which are at a star, and which the draft neither names nor raises.
  std::vector<PieceId> free_fleets(Kind kind) const;
  const Fleet& fleet(PieceId id) const { return *with_id(own().fleets, id); }
  Strength strength(PieceId id) const { return strength_of(own(), fleet(id)); }

  /// How much a goal of that worth attracts a fleet that is at `from`: the nearer the more.
  std::int64_t appeal(std::int64_t worth, PlaceId from, PlaceId goal);

 private:
  Draft draft() const { return Draft(commands()).first(drafted_); }

  Sketch sketch_;
  const Level* level_;
  Random* random_;
  std::size_t drafted_;
  std::vector<PieceId> taken_;  ///< In order.
};

}  // namespace redoubt::starfall::bot
