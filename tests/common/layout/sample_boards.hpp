// Boards for the geometry's tests: the shipped one, and small ones made in a few lines.
#pragma once

#include "common/board/board_file.hpp"
#include "common/board/board_shapes.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {

inline pb::Board usa_board() {
  return load_board(checkout() / "data/games/invasion/boards/usa.toml");
}

inline Ring square_ring(double x, double y, double side) {
  return {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}};
}

inline pb::Board board_of(const std::vector<Shape>& shapes) {
  pb::Board board;
  board.set_width(8000);
  board.set_height(8000);
  for (const Shape& shape : shapes) {
    pb::BoardPlace& place = *board.add_places();
    place.set_name("Moor");
    store(shape, *place.mutable_shape());
    if (area(shape) != 0) store(bounds(shape).middle(), *place.mutable_centre());
  }
  return board;
}

/// A horseshoe, a frame and two islands, each wound both ways. None holds the middle of its box.
inline std::vector<Shape> awkward_shapes() {
  std::vector<Shape> shapes{{{{{0, 0},
                               {500, 0},
                               {500, 1500},
                               {1500, 1500},
                               {1500, 0},
                               {2000, 0},
                               {2000, 2000},
                               {0, 2000}}}},
                            {{square_ring(0, 0, 2000), square_ring(500, 500, 1000)}},
                            {{square_ring(0, 0, 900)}, {square_ring(1400, 1400, 600)}}};
  for (Shape shape : std::vector(shapes)) {
    for (Polygon& polygon : shape) std::ranges::for_each(polygon, std::ranges::reverse);
    shapes.push_back(std::move(shape));
  }
  return shapes;
}

/// No shape, no ring, no point, one point, a line, a bow tie, a stray hole, a hair and a giant.
inline std::vector<Shape> broken_shapes() {
  return {{},
          {Polygon{}},
          {Polygon{Ring{}}},
          {Polygon{Ring{Point{5, 5}}}},
          {{{{0, 0}, {50, 50}, {100, 100}}}},
          {{{{0, 0}, {900, 900}, {900, 0}, {0, 900}}}},
          {{square_ring(0, 0, 900), square_ring(600, 600, 900), Ring{}}},
          {{{{0, 0}, {7000, 7000}, {7000, 7001}}}},
          {{square_ring(-2e9, -2e9, 4e9)}}};
}

}  // namespace redoubt
