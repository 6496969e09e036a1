// Which part of the board fills the viewport. It glides, and never leaves the board.
#pragma once

#include <optional>

#include "common/geometry/shape.hpp"

namespace redoubt {

class Camera {
 public:
  /// `closest` is the least stretch of board that may fill the viewport's height.
  Camera(const Box& board, double closest)
      : board_(board), closest_(closest), centre_(board.middle()) {}

  /// In window pixels. A camera that showed the whole board still does.
  void set_viewport(const Box& viewport);
  const Box& viewport() const { return viewport_; }

  /// Pixels to a board unit.
  double zoom() const { return zoom_; }
  bool shows_whole_board() const { return zoom_ <= least_zoom() * 1.001; }

  Point to_screen(Point board) const { return viewport_.middle() + (board - centre_) * zoom_; }
  Point to_board(Point screen) const {
    return centre_ + (screen - viewport_.middle()) * (1 / zoom_);
  }
  Box visible() const { return {to_board(viewport_.low), to_board(viewport_.high)}; }

  /// The board follows the pointer at once.
  void drag(Point pixels);
  void jump_to(Point board);

  /// The point under `screen` stays there, as far as the board's edges allow.
  void zoom_at(Point screen, double factor);

  /// The same at once, for fingers.
  void pinch(Point screen, double factor);
  /// Zooms in too, if that is less than `magnification` times the whole board.
  void glide_to(Point board, double magnification = 1);
  void show_whole_board();

  /// Returns whether it is still on its way.
  bool advance(double seconds);

 private:
  struct Anchor {
    Point screen;
    Point board;
  };

  double least_zoom() const;
  double allowed(double zoom) const;
  Point allowed(Point centre, double zoom) const;

  Box board_;
  double closest_;
  Box viewport_{{0, 0}, {1, 1}};
  Point centre_;
  double zoom_ = 0;
  double goal_zoom_ = 0;
  std::optional<Point> goal_centre_;
  std::optional<Anchor> anchor_;
};

}  // namespace redoubt
