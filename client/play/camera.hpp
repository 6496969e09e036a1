// Which part of the board fills the viewport. It glides, and never leaves the board. On a globe its
// points are those of the flat map, and it shows the sphere from above its centre.
#pragma once

#include <optional>

#include "common/globe/direction.hpp"

namespace redoubt {

class Camera {
 public:
  /// `closest` is the least stretch of board that may fill the viewport's height.
  Camera(const Box& board, double closest, bool is_globe = false)
      : board_(board), closest_(closest), is_globe_(is_globe), centre_(board.middle()) {}

  bool is_globe() const { return is_globe_; }
  Point centre() const { return centre_; }
  GlobeFacing facing() const { return GlobeFacing(centre_); }

  /// In window pixels. A camera that showed the whole board still does.
  void set_viewport(const Box& viewport);
  const Box& viewport() const { return viewport_; }

  /// Pixels to a board unit.
  double zoom() const { return zoom_; }
  bool shows_whole_board() const { return zoom_ <= least_zoom() * 1.001; }

  /// On a globe, what is on the far side or off it is taken to the nearest point of its rim.
  Point to_screen(Point board) const {
    return is_globe_ ? globe_to_screen(board) : viewport_.middle() + (board - centre_) * zoom_;
  }
  Point to_board(Point screen) const;

  /// On a globe it holds more than is visible.
  Box visible() const;
  bool shows(Point board) const;
  /// False off a globe's rim.
  bool is_over_board(Point screen) const;
  /// 1 for what faces the viewer, falling to 0 at a globe's rim and below that behind it.
  double squareness(Point board) const;

  /// The board follows the pointer at once.
  void drag(Point pixels);
  void jump_to(Point board);

  /// The point under `screen` stays there, as far as the board's edges allow. A globe grows
  /// about its middle.
  void zoom_at(Point screen, double factor);

  /// The same at once, for fingers.
  void pinch(Point screen, double factor);
  /// Zooms in too, if that is less than `magnification` times the whole board.
  void glide_to(Point board, double magnification = 1);
  void zoom_to(Point board, double zoom) { glide_to(board, zoom / least_zoom()); }
  void show_whole_board();

  /// Returns whether it is still on its way.
  bool advance(double seconds);

 private:
  struct Anchor {
    Point screen;
    Point board;
  };

  Point globe_to_screen(Point board) const;
  double least_zoom() const;
  double allowed(double zoom) const;
  Point allowed(Point centre, double zoom) const;

  Box board_;
  double closest_;
  bool is_globe_;
  Box viewport_{{0, 0}, {1, 1}};
  Point centre_;
  double zoom_ = 0;
  double goal_zoom_ = 0;
  std::optional<Point> goal_centre_;
  std::optional<Anchor> anchor_;
};

}  // namespace redoubt
