// The pieces in one place: how large they are, and which spot each one holds.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "common/geometry/packing.hpp"
#include "common/layout/board_geometry.hpp"

namespace redoubt {

class PlaceLayout {
 public:
  struct Member {
    PieceId id{};
    Seat owner{};
    KindId kind{};
    std::size_t spot = 0;
    Point at;
  };

  PlaceLayout(const BoardGeometry::Place& place, double full_radius);

  /// Makes the members exactly these pieces, which ascend by id, and finds their spots.
  void become(std::vector<Member> pieces);

  const std::vector<Member>& members() const { return members_; }
  double radius() const { return radius_at(step_); }

 private:
  double radius_at(int step) const;
  Packing pack(int step) const;
  const Packing& packing_at(int step);
  std::size_t capacity_at(int step);
  int step_to_hold(std::size_t count, int at_most);
  void place_afresh();
  void place_newcomers();
  std::size_t spot_for(Seat owner, const std::vector<bool>& taken);

  Outline outline_;
  Obstacles obstacles_;
  double full_radius_;
  Point focus_;
  std::map<int, Packing> packings_;  ///< By step, from 0 for discs of full size.
  int step_ = 0;
  std::vector<Member> members_;
};

}  // namespace redoubt
