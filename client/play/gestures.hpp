// Turns the pointer's state, frame by frame, into what the player meant.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/geometry/shape.hpp"

namespace redoubt {

/// In window pixels.
struct Pointer {
  Point at;
  bool primary = false;
  bool secondary = false;  ///< The right or the middle button.
  bool extends = false;    ///< Shift or Ctrl.
  double wheel = 0;
  bool over_board = false;  ///< And not over a panel.
  bool over_piece = false;  ///< One that a drag would pick up.
};

struct Tap {
  Point at;
  bool extends = false;
};

/// A tap with the secondary button.
struct Dismiss {};

struct Drag {
  Point by;
};

/// A drag with Shift held, once it is let go.
struct Lasso {
  Box box;
};

/// A drag has begun on a piece. It moves the piece and not the board, until its Drop.
struct Grab {
  Point at;
};

struct Drop {
  std::optional<Point> at;  ///< Unset over a panel.
};

struct Zoom {
  Point at;
  double notches = 0;
};

using Gesture = std::variant<Tap, Dismiss, Drag, Lasso, Grab, Drop, Zoom>;

class GestureRecogniser {
 public:
  /// A press that strays further than `slop` pixels is a drag, even if it comes back.
  std::vector<Gesture> feed(const Pointer& pointer, double slop);

  /// The lasso that is being drawn.
  std::optional<Box> lasso() const;

  bool is_dragging() const { return press_ && press_->strayed; }

  /// Where the piece that is being dragged was picked up.
  std::optional<Point> grabbed_at() const;

 private:
  struct Press {
    Pointer first;
    Point last;
    bool strayed = false;
  };

  std::optional<Press> press_;  ///< Only one that began on the board.
  bool was_down_ = false;
};

}  // namespace redoubt
