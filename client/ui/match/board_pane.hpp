// The board's part of the window: its camera, its gestures, its picture and its minimap.
#pragma once

#include <optional>
#include <span>

#include "client/play/camera.hpp"
#include "client/play/gestures.hpp"
#include "client/ui/match/minimap.hpp"
#include "client/ui/match/scene.hpp"
#include "client/ui/match/star_painter.hpp"

namespace redoubt {

class BoardPane {
 public:
  BoardPane(Ui& ui, const BoardGeometry& geometry);

  /// Moves the camera, and passes taps on to the hand. Out of turn a tap only chooses a place.
  void read_input(const Rect& where, const Tokens& tokens, Hand& hand, bool is_planning,
                  bool takes_keys, double seconds);

  /// `pointed` are places to pick out for a panel.
  void draw(const Scene& scene, std::span<const PlaceId> pointed, bool with_minimap);

  /// In board units, for `Tokens::resize`.
  double token_radius() const { return star_unit(ui_, geometry_, camera_) / camera_.zoom(); }

  /// Centres a place, close enough to read.
  void look_at(PlaceId place);

  /// Brings a place into view if it is not.
  void follow(PlaceId place);

  /// Undoes the following, unless the player has moved the board since.
  void come_back();

 private:
  struct Pick {
    std::optional<PieceId> piece;
    PlaceId place = kNowhere;
  };

  Pick pick(Point screen, const Tokens& tokens) const;
  void act_on(const Gesture& gesture, const Tokens& tokens, Hand& hand, bool is_planning);
  void open_on_the_known(const Scene& scene);
  void open_on_own_stars(const Scene& scene);
  void paint_in_space(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed);

  Ui& ui_;
  const BoardGeometry& geometry_;
  Camera camera_;
  Minimap minimap_{geometry_};
  std::vector<RangeDisc> range_;
  std::optional<std::uint64_t> range_edition_;
  bool has_opened_ = false;
  GestureRecogniser gestures_;
  std::optional<Point> left_;  ///< Where the player was looking before the following began.
  Pick hovered_;
  double hovered_since_ = 0;
  bool is_hushed_ = false;
};

}  // namespace redoubt
