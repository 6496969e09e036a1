// The board's part of the window: its camera, its gestures, its picture and its minimap.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "client/play/camera.hpp"
#include "client/play/gestures.hpp"
#include "client/ui/painters/board_painter.hpp"

namespace redoubt {

class BoardPane {
 public:
  BoardPane(Ui& ui, const BoardGeometry& geometry);

  /// Moves the camera, and passes taps on to the selection. Out of turn a tap only chooses a place.
  void read_input(const Rect& where, const PieceSprites& sprites, SelectionController& selection,
                  bool is_planning, bool takes_keys, double seconds);

  /// `pointed` are places to pick out for a panel.
  void draw(const Scene& scene, std::span<const PlaceId> pointed, bool with_minimap);

  /// The button that makes the next tap a ping, at the top left of `room`. Returns a place that the
  /// player has pinged, by that or by key, or kNowhere.
  PlaceId offer_ping(const Rect& room, bool takes_keys);

  /// In board units, for `PieceSprites::resize`.
  double sprite_radius() const { return painter_->sprite_radius(ui_, camera_); }

  /// Centres a place, close enough to read.
  void look_at(PlaceId place);

  /// Brings a place into view if it is not.
  void follow(PlaceId place);

  /// Undoes the following, unless the player has moved the board since.
  void come_back();

 private:
  Pick pick(Point screen, const PieceSprites& sprites) const;
  bool would_grab(Point screen, const PieceSprites& sprites,
                  const SelectionController& selection) const;
  void act_on(const Gesture& gesture, const PieceSprites& sprites, SelectionController& selection,
              bool is_planning);

  void draw_pings(const Canvas& canvas, const Scene& scene);

  /// Moves to the nearest of the lit places when they change and none is on screen.
  void reveal_targets(const SelectionController& selection);
  /// For lone pieces: moves to a newly selected one if it or its neighbours would be hard to see.
  void reveal_selected(const PieceSprites& sprites, const SelectionController& selection);

  Ui& ui_;
  const BoardGeometry& geometry_;
  std::unique_ptr<BoardPainter> painter_;
  Camera camera_;
  bool has_opened_ = false;
  GestureRecogniser gestures_;
  std::optional<Point> left_;  ///< Where the player was looking before the following began.
  std::vector<PlaceId> targets_;
  PlaceId revealed_ = kNowhere;
  std::vector<PlaceId> trail_;  ///< The places that a piece has been dragged through.
  Pick hovered_;
  double hovered_since_ = 0;
  bool hides_tooltip_ = false;
  bool is_pinging_ = false;
  PlaceId pinged_ = kNowhere;
  /// For each seat, the number of its latest ping and when that was first drawn.
  std::map<Seat, std::pair<std::uint32_t, double>> pings_seen_;
};

}  // namespace redoubt
