#include "client/ui/match/board_pane.hpp"

#include "client/ui/match/board_tooltip.hpp"
#include "client/ui/match/camera_input.hpp"
#include "client/ui/match/ground_painter.hpp"
#include "client/ui/match/play_painter.hpp"
#include "client/ui/match/trait_painter.hpp"
#include "client/ui/match/voyage_painter.hpp"

namespace redoubt {
namespace {

constexpr double kClosestInPieces = 16;
constexpr double kStarReach = 26;  ///< In pixels at scale 1.
constexpr double kTooltipDelay = 0.45;

// Of a piece, in pixels at scale 1, when a grid or a secret map is first shown.
constexpr double kLeastOpeningRadius = 16;
constexpr double kMostOpeningRadius = 20;

/// Stars lie right up to the edge, and must come clear of the buttons that float there.
Box with_margin(const BoardGeometry& geometry) {
  const Box& box = geometry.box();
  if (!geometry.stars()) return box;
  const double height = box.size().y;
  return {box.low - Point{0.03, 0.1} * height, box.high + Point{0.06, 0.03} * height};
}

void paint_on_land(const Canvas& canvas, const Scene& scene, std::span<const PlaceId> pointed) {
  paint_ground(canvas, scene.geometry, scene.legend, scene.view);
  paint_lights(canvas, scene, pointed);
  paint_lettering(canvas, scene.geometry);
  paint_plans(canvas, scene);
  paint_pieces(canvas, scene);
  paint_place_traits(canvas, scene.geometry, scene.legend, scene.view, &scene.tokens);
}

}  // namespace

BoardPane::BoardPane(Ui& ui, const BoardGeometry& geometry)
    : ui_(ui),
      geometry_(geometry),
      camera_(with_margin(geometry), std::max(1.0, geometry.piece_radius() * kClosestInPieces)) {}

BoardPane::Pick BoardPane::pick(Point screen, const Tokens& tokens) const {
  const Point point = camera_.to_board(screen);
  const auto piece = tokens.layout().piece_at(point, 2 * ui_.scale() / camera_.zoom());
  const PlaceId place = geometry_.place_at(point, kStarReach * ui_.scale() / camera_.zoom());
  if (!piece) return {piece, place};
  // From afar, tokens lie over other stars, which must still be in reach.
  const Token& token = *tokens.find(*piece);
  if (geometry_.stars() && place != kNowhere &&
      length(geometry_.places()[place].centre - point) < length(token.goal.at - point) / 2)
    return {std::nullopt, place};
  return {piece, token.piece.place};
}

void BoardPane::read_input(const Rect& where, const Tokens& tokens, Hand& hand, bool is_planning,
                           bool takes_keys, double seconds) {
  camera_.set_viewport(to_box(where));
  const ImGuiIO& io = ImGui::GetIO();
  const Point at = to_point(io.MousePos);
  const bool over_board = !io.WantCaptureMouse && Box{at, at}.meets(camera_.viewport());
  const Pointer pointer{at,
                        io.MouseDown[0],
                        io.MouseDown[1] || io.MouseDown[2],
                        io.KeyShift || io.KeyCtrl,
                        io.MouseWheel,
                        over_board};
  for (const Gesture& gesture : gestures_.feed(pointer, ui_.px(5)))
    act_on(gesture, tokens, hand, is_planning);
  if (takes_keys) steer_by_keys(ui_, camera_);
  if (camera_.advance(seconds)) ui_.redraw();

  const Pick now = over_board && !gestures_.is_dragging() ? pick(at, tokens) : Pick{};
  if (now.place != hovered_.place) hovered_since_ = ui_.now();
  // What a click opens must not be covered by the tooltip of what was clicked.
  is_hushed_ = pointer.primary || (is_hushed_ && now.place == hovered_.place);
  hovered_ = now;
  hand.hover(now.place);
}

void BoardPane::act_on(const Gesture& gesture, const Tokens& tokens, Hand& hand, bool is_planning) {
  left_.reset();
  if (const auto* drag = std::get_if<Drag>(&gesture)) camera_.drag(drag->by);
  if (const auto* zoom = std::get_if<Zoom>(&gesture))
    zoom_by_wheel(camera_, zoom->at, zoom->notches);
  if (std::holds_alternative<Dismiss>(gesture)) {
    hand.release();
    hand.choose(kNowhere);
  }
  if (const auto* tap = std::get_if<Tap>(&gesture)) {
    const auto [piece, place] = pick(tap->at, tokens);
    is_planning ? hand.tap(piece, place, tap->extends) : hand.choose(place);
  }
  if (const auto* lasso = std::get_if<Lasso>(&gesture); lasso != nullptr && is_planning) {
    std::vector<PieceId> caught;
    for (const Token& token : tokens.all()) {
      if (lasso->box.meets(Box::around(camera_.to_screen(token.goal.at), 0)))
        caught.push_back(token.piece.id);
    }
    hand.lasso(std::move(caught));
  }
}

void BoardPane::look_at(PlaceId place) {
  if (geometry_.places().has(place)) camera_.glide_to(geometry_.places()[place].centre, 2);
  ui_.redraw();
}

void BoardPane::follow(PlaceId place) {
  if (!geometry_.places().has(place)) return;
  const Point centre = geometry_.places()[place].centre;
  if (Box{centre, centre}.meets(camera_.visible())) return;
  if (!left_) left_ = camera_.visible().middle();
  camera_.glide_to(centre);
}

void BoardPane::come_back() {
  if (const auto left = std::exchange(left_, std::nullopt)) camera_.glide_to(*left);
}

void BoardPane::draw(const Scene& scene, std::span<const PlaceId> pointed, bool with_minimap) {
  if (!has_opened_ && geometry_.stars()) open_on_own_stars(scene);
  if (!has_opened_ && (geometry_.grid() || scene.legend.catalogue().secret_map()))
    open_on_the_known(scene);
  const auto lit = pointed.empty() ? std::span<const PlaceId>(&hovered_.place, 1) : pointed;
  {
    const Canvas canvas(ui_, *ImGui::GetBackgroundDrawList(), camera_);
    geometry_.stars() ? paint_in_space(canvas, scene, lit) : paint_on_land(canvas, scene, lit);
    paint_remarks(canvas, scene);
    paint_beat(canvas, scene);
    if (const auto lasso = gestures_.lasso()) {
      canvas.list.AddRectFilled(to_vec(lasso->low), to_vec(lasso->high),
                                faded(theme::kWhite, 0.25F));
      canvas.list.AddRect(to_vec(lasso->low), to_vec(lasso->high), theme::kWhite, 0, 0,
                          ui_.scale());
    }
    if (ui_.keeps_landmarks()) mark_board(canvas, scene);
  }
  if (with_minimap && !camera_.shows_whole_board())
    minimap_.draw(ui_, camera_, scene.legend, scene.view, scene.edition);

  if (hovered_.place == kNowhere || is_hushed_ || scene.beat != nullptr) return;
  if (const double wait = hovered_since_ + kTooltipDelay - ui_.now(); wait > 0)
    return ui_.redraw_in(wait);
  draw_board_tooltip(ui_, scene, hovered_.place, hovered_.piece);
}

void BoardPane::paint_in_space(const Canvas& canvas, const Scene& scene,
                               std::span<const PlaceId> pointed) {
  if (std::exchange(range_edition_, scene.edition) != scene.edition)
    range_ = range_discs(geometry_, scene.view);
  paint_space(canvas, geometry_, range_);
  paint_stars(canvas, geometry_, scene.legend, scene.view);
  paint_star_lights(canvas, scene, pointed);
  paint_star_names(canvas, geometry_, scene.legend, scene.view, scene.tokens);
  paint_voyages(canvas, scene);
  paint_pieces(canvas, scene);
}

/// With all that is in range of them, if that can be.
void BoardPane::open_on_own_stars(const Scene& scene) {
  has_opened_ = true;
  Box own;
  for (const PlaceView& place : scene.view.places) {
    if (place.owner == scene.link.seat() && is_player(place.owner) && scene.is_on_board(place.id))
      own.include(Box::around(scene.centre(place.id), 3 * geometry_.stars()->spacing()));
  }
  if (own.size().x <= 0) return;
  for (const RangeDisc& disc : range_discs(geometry_, scene.view))
    own.include(Box::around(disc.centre, 1.1 * disc.radius));
  const Point room = camera_.viewport().size();
  camera_.glide_to(own.middle(),
                   std::min(room.x / own.size().x, room.y / own.size().y) / camera_.zoom());
  camera_.advance(std::numeric_limits<double>::infinity());
  ui_.redraw();
}

/// The seat's own pieces come first: on an open map, the middle of what is known is nobody's home.
void BoardPane::open_on_the_known(const Scene& scene) {
  Box known;
  for (const PlaceView& place : scene.view.places) {
    if (scene.is_on_board(place.id)) known.include(geometry_.places()[place.id].box);
  }
  if (known.size().x <= 0) return;
  has_opened_ = true;
  const Point room = camera_.viewport().size();
  const double fitting = std::min(room.x / known.size().x, room.y / known.size().y);
  const double unit = ui_.scale() / geometry_.piece_radius();
  const auto& tokens = scene.tokens.all();
  const auto own = std::ranges::find(tokens, scene.link.seat(),
                                     [](const Token& token) { return token.piece.owner; });
  const bool shows_all = own == tokens.end() || fitting >= kLeastOpeningRadius * unit;
  const double zoom =
      shows_all ? std::min(fitting, kMostOpeningRadius * unit) : kLeastOpeningRadius * unit;
  camera_.glide_to(shows_all ? known.middle() : own->goal.at, zoom / camera_.zoom());
  camera_.advance(std::numeric_limits<double>::infinity());
}

}  // namespace redoubt
