// The list that a bot is writing. Every command goes through the game's Sketch, so it is legal.
#pragma once

#include <functional>

#include "common/base/random.hpp"
#include "server/games/frontier/bot/level.hpp"
#include "server/games/frontier/bot/survey.hpp"

namespace redoubt::frontier::bot {

/// Keeps the best of some candidates, and of equals the first.
template <class Value>
class Best {
 public:
  void offer(int score, const Value& value) {
    if (value_ && score <= score_) return;
    score_ = score;
    value_ = value;
  }
  const std::optional<Value>& value() const { return value_; }

 private:
  int score_ = 0;
  std::optional<Value> value_;
};

class Orders {
 public:
  Orders(Sketch sketch, const Level& level, Random& random);

  const Data& data() const { return sketch_.data(); }
  const HexGrid& grid() const { return data().grid; }
  const State& state() const { return sketch_.state(); }
  const Memory& memory() const { return sketch_.known().memory(); }
  Seat seat() const { return sketch_.seat(); }
  const Level& level() const { return *level_; }
  const Tuning& tuning() const { return level_->tuning; }
  const Survey& survey() const { return survey_; }
  Random& random() { return *random_; }
  const Commands& commands() const { return sketch_.commands(); }
  bool is_closed() const { return sketch_.is_closed(); }

  /// Whether the piece is one that the player's draft names.
  bool is_drafted(PieceId piece) const;

  // These give copies, which stay safe while commands are added.
  /// The seat's units of a kind that the draft does not name.
  std::vector<Unit> free_units(Kind kind) const;
  std::vector<PlaceId> centres() const;
  /// The unit as the commands so far leave it.
  Unit latest(const Unit& unit) const { return *unit_of(state(), seat(), unit.id); }

  const Province& province(PlaceId centre) const { return *province_of(state(), seat(), centre); }
  /// The seat's units of a kind, with those in training.
  int count(Kind kind) const;
  int count(Kit kit) const;
  bool may_train(Recruit recruit) const;

  /// False, and nothing is added, if the command is illegal or the list is full.
  bool add(const Command& command) { return !sketch_.apply(command); }
  /// Ends the list but not the turn, if the level and the rules allow another look.
  bool pause();

  /// Where the unit could walk now and still have `kept` points.
  HexReach reach_of(const Unit& unit, int kept = 0) const;
  /// Whether the unit could stop on the tile.
  bool has_room(const Unit& unit, PlaceId tile) const;
  /// Walks the unit to a tile of its reach, if that is another than its own.
  bool walk(const Unit& unit, const HexReach& reach, PlaceId tile);
  /// Walks the unit to the tile within its reach that has the best score, and of equals the
  /// nearest. It leaves no standing order.
  void walk_to_best(const Unit& unit, int kept, const std::function<int(PlaceId)>& score);

 private:
  Sketch sketch_;
  const Level* level_;
  Random* random_;
  Survey survey_;
  std::vector<PieceId> drafted_;
};

/// How far every tile is from one goal, in move points over bare ground.
class Approach {
 public:
  static constexpr int kOutOfReach = 10'000;

  Approach(const Orders& orders, PlaceId goal)
      : ground_(&orders.survey().ground), goal_(goal), reach_(orders.grid(), *ground_, goal) {}

  int from(PlaceId tile) const {
    if (!reach_.has(tile)) return kOutOfReach;
    return tile == goal_ ? 0 : reach_.cost_to(tile) - (*ground_)[tile] + (*ground_)[goal_];
  }

  /// The way in from a tile that is within reach, read backwards: the goal's neighbour is first.
  std::vector<PlaceId> way_out_to(PlaceId tile) const { return reach_.route_to(tile).tiles; }

 private:
  const EntryCosts* ground_;
  PlaceId goal_;
  HexReach reach_;
};

/// Takes a unit that is in danger out of it, towards home. False if it is in none, or the level
/// does not mind.
bool flee(Orders& orders, const Unit& unit);

}  // namespace redoubt::frontier::bot
