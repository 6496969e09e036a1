// What a seat's list of commands means, and whether it is legal.
#pragma once

#include "server/games/conquest/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::conquest {

/// The armies in a place are one piece, with the place's number.
constexpr PieceId piece_at(PlaceId place) { return PieceId{index_of(place)}; }
constexpr PlaceId place_of(PieceId piece) { return PlaceId{index_of(piece)}; }

struct Order {
  PlaceId place{};
  PlaceId target = kNowhere;  ///< Nowhere for a deployment.
  Armies armies = 0;
  std::uint32_t index = 0;  ///< Of its command in the list.

  bool is_move() const { return target != kNowhere; }
  Command command() const;
};

/// A later command for the same place and target changes the armies of the earlier one. The
/// commands must be well formed.
std::vector<Order> orders_in(Draft draft);

/// A draft that is legal so far.
class Orders {
 public:
  /// The data and the Knowledge must outlive the result.
  static OrRefusal<Orders> of(const Data& data, const Knowledge& known, Draft draft);

  const Data& data() const { return *data_; }
  const Knowledge& known() const { return *known_; }
  const std::vector<Order>& all() const { return orders_; }

  Armies unplaced() const { return unplaced_; }
  Verdict unfinished() const;

  bool is_own(PlaceId place) const;
  /// With those that are added to the place, and without those that leave it.
  Armies staying(PlaceId place) const { return staying_[place]; }
  /// How many more could leave.
  Armies spare(PlaceId place) const { return staying_[place] - 1; }
  /// Of the order for this place and target, or 0.
  Armies ordered(PlaceId place, PlaceId target) const;

 private:
  Orders(const Data& data, const Knowledge& known) : data_(&data), known_(&known) {}

  Verdict check(const Command& command) const;
  Verdict count(const Order& order);

  const Data* data_;
  const Knowledge* known_;
  std::vector<Order> orders_;
  IdVector<PlaceId, Armies> staying_;
  Armies unplaced_ = 0;
  std::uint32_t commands_ = 0;
};

/// "1 army", "2 armies".
std::string armies_in_words(Armies armies);

}  // namespace redoubt::conquest
