#include "client/ui/board/board_pane.hpp"

#include <array>

#include "client/ui/board/board_tooltip.hpp"
#include "client/ui/board/camera_input.hpp"
#include "client/ui/board/minimap.hpp"
#include "client/ui/painters/count_painter.hpp"
#include "client/ui/painters/play_painter.hpp"

namespace redoubt {
namespace {

constexpr double kClosestInPieces = 16;
constexpr double kStarReach = 26;  ///< In pixels at scale 1.
constexpr double kFingerReach = 8;
constexpr double kTooltipDelay = 0.45;
constexpr double kPingSeconds = 5;

}  // namespace

BoardPane::BoardPane(Ui& ui, const BoardGeometry& geometry)
    : ui_(ui),
      geometry_(geometry),
      painter_(painter_for(geometry)),
      camera_(painter_->camera_bounds(), std::max(1.0, geometry.piece_radius() * kClosestInPieces),
              geometry.globe().has_value()) {}

Pick BoardPane::pick(Point screen, const PieceSprites& sprites) const {
  if (!camera_.is_over_board(screen)) return {};
  const Point point = camera_.to_board(screen);
  const double unit = ui_.scale() / camera_.zoom();
  const PlaceId place = geometry_.place_at(point, kStarReach * unit);
  // Distances on a globe's flat map are not those on the screen, and a tile has only one piece.
  if (camera_.is_globe())
    return {sprites.layout().piece_at(geometry_.places()[place].centre), place};
  auto piece = sprites.layout().piece_at(point, 2 * unit);
  // A finger is less exact, but a near miss must not change which place is meant.
  if (!piece && ui_.input().is_by_finger) {
    piece = sprites.layout().piece_at(point, kFingerReach * unit);
    if (piece && sprites.find(*piece)->piece.place != place) piece.reset();
  }
  return piece ? painter_->pick(point, *sprites.find(*piece), place) : Pick{piece, place};
}

/// A finger is wide and drags the board from anywhere, so it picks up only what is selected.
bool BoardPane::would_grab(Point screen, const PieceSprites& sprites,
                           const SelectionController& selection) const {
  const auto piece = pick(screen, sprites).piece;
  return piece &&
         (ui_.input().is_by_finger ? selection.is_selected(*piece) : selection.is_ready(*piece));
}

void BoardPane::read_input(const Rect& where, const PieceSprites& sprites,
                           SelectionController& selection, bool is_planning, bool takes_keys,
                           double seconds) {
  camera_.set_viewport(to_box(where));
  const ImGuiIO& io = ImGui::GetIO();
  const Point at = to_point(io.MousePos);
  const bool over_board = !io.WantCaptureMouse && Box{at, at}.meets(camera_.viewport());
  const Pointer pointer{
      at,
      io.MouseDown[0],
      io.MouseDown[1] || io.MouseDown[2],
      io.KeyShift || io.KeyCtrl,
      io.MouseWheel,
      over_board,
      is_planning && over_board && io.MouseClicked[0] && would_grab(at, sprites, selection)};
  for (const Gesture& gesture : gestures_.feed(pointer, ui_.px(5)))
    act_on(gesture, sprites, selection, is_planning);
  if (const auto& pinch = ui_.input().pinch) {
    left_.reset();
    camera_.drag(to_point(pinch->moved));
    camera_.pinch(to_point(pinch->at), pinch->factor);
  }
  if (takes_keys) steer_by_keys(ui_, camera_);
  if (is_planning)
    geometry_.has_lone_pieces() ? reveal_selected(sprites, selection) : reveal_targets(selection);
  if (camera_.advance(seconds)) ui_.redraw();

  const bool is_carrying = gestures_.grabbed_at().has_value();
  const bool points = is_carrying || (!gestures_.is_dragging() && ui_.shows_hints());
  const Pick now = over_board && points ? pick(at, sprites) : Pick{};
  if (is_carrying && now.place != hovered_.place) trail_.push_back(now.place);
  if (now.place != hovered_.place) hovered_since_ = ui_.now();
  // What a click opens must not be covered by the tooltip of what was clicked.
  hides_tooltip_ = pointer.primary || (hides_tooltip_ && now.place == hovered_.place);
  hovered_ = now;
  selection.hover(now.place);
}

void BoardPane::act_on(const Gesture& gesture, const PieceSprites& sprites,
                       SelectionController& selection, bool is_planning) {
  left_.reset();
  if (const auto* drag = std::get_if<Drag>(&gesture)) camera_.drag(drag->by);
  if (const auto* zoom = std::get_if<Zoom>(&gesture))
    zoom_by_wheel(camera_, zoom->at, zoom->notches);
  if (std::holds_alternative<Dismiss>(gesture)) {
    selection.release();
    selection.choose(kNowhere);
  }
  if (const auto* tap = std::get_if<Tap>(&gesture)) {
    const auto [piece, place] = pick(tap->at, sprites);
    if (std::exchange(is_pinging_, false)) {
      pinged_ = place;
    } else if (auto stack = piece ? sprites.layout().stack_of(*piece) : std::vector<PieceId>();
               is_planning && stack.size() > 1) {
      selection.tap_stack(std::move(stack), place, tap->extends);
    } else {
      is_planning ? selection.tap(piece, place, tap->extends) : selection.choose(place);
    }
  }
  if (const auto* grab = std::get_if<Grab>(&gesture)) {
    trail_.clear();
    if (const auto piece = pick(grab->at, sprites).piece) selection.grab(*piece);
  }
  if (const auto* drop = std::get_if<Drop>(&gesture); drop != nullptr && drop->at && is_planning) {
    trail_.push_back(pick(*drop->at, sprites).place);
    selection.drop(std::exchange(trail_, {}));
  }
  if (const auto* lasso = std::get_if<Lasso>(&gesture); lasso != nullptr && is_planning) {
    std::vector<PieceId> caught;
    for (const PieceSprite& sprite : sprites.all()) {
      if (lasso->box.meets(Box::around(camera_.to_screen(sprite.goal.at), 0)))
        caught.push_back(sprite.piece.id);
    }
    selection.lasso(std::move(caught));
  }
}

void BoardPane::reveal_targets(const SelectionController& selection) {
  if (!selection.is_settled() || gestures_.is_dragging()) return;
  std::vector<PlaceId> targets;
  for (const Option* option : selection.targets()) {
    if (geometry_.places().has(option->target)) targets.push_back(option->target);
  }
  if (std::exchange(targets_, targets) == targets || targets.empty()) return;
  const auto centre = [&](PlaceId place) { return geometry_.places()[place].centre; };
  if (std::ranges::any_of(targets, [&](PlaceId place) { return camera_.shows(centre(place)); }))
    return;
  const Box visible = camera_.visible();
  camera_.glide_to(centre(std::ranges::min(
      targets, {}, [&](PlaceId place) { return visible.distance_to(centre(place)); })));
}

void BoardPane::reveal_selected(const PieceSprites& sprites, const SelectionController& selection) {
  if (gestures_.is_dragging()) return;
  const PieceSprite* sprite =
      selection.selected().empty() ? nullptr : sprites.find(selection.selected()[0]);
  const PlaceId place = sprite != nullptr ? sprite->piece.place : kNowhere;
  if (std::exchange(revealed_, place) == place || place == kNowhere) return;
  // Its neighbours must be clear of the edges, of its card, and on a phone of the sheet.
  const Box& view = camera_.viewport();
  const double covered = ui_.px(ui_.is_compact() && view.size().y > view.size().x ? 230 : 90);
  const Point margin = to_point(ui_.px(60, 60));
  const Box clear{view.low + margin, view.high - margin - Point{0, covered}};
  const double zoom = readable_zoom(geometry_, camera_, ui_);
  const Point at = camera_.to_screen(sprite->goal.at);
  if (zoom == camera_.zoom() && clear.meets({at, at}) && camera_.squareness(sprite->goal.at) > 0.6)
    return;
  camera_.zoom_to(sprite->goal.at + Point{0, covered / 2 / zoom}, zoom);
}

PlaceId BoardPane::offer_ping(const Rect& room, bool takes_keys) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui_.px(4, 4));
  const Pane pane("ping", room.low + ui_.px(8, 8), {0, 0}, 0);
  ImGui::PopStyleVar();
  if (button(ui_, is_pinging_ ? "Ping where?" : "Ping",
             {.tone = is_pinging_ ? ButtonLook::kPrimary : ButtonLook::kQuiet,
              .height = 26,
              .tip = "Point out a place to your allies (P, with the pointer on it)"}))
    is_pinging_ = !is_pinging_;
  if (takes_keys && ui_.pressed(Key::kP)) pinged_ = hovered_.place;
  return std::exchange(pinged_, kNowhere);
}

void BoardPane::draw_pings(const Canvas& canvas, const Scene& scene) {
  for (const auto& [seat, ping] : scene.link.signals().pings()) {
    auto& [number, since] = pings_seen_[seat];
    if (std::exchange(number, ping.number) != ping.number) {
      since = ui_.now();
      ui_.play(Sound::kPing);
    }
    if (ui_.now() - since > kPingSeconds) continue;
    paint_ping(canvas, scene, seat, ping.place, ui_.now() - since);
    ui_.redraw();
  }
}

void BoardPane::look_at(PlaceId place) {
  if (!geometry_.places().has(place)) return;
  const Point centre = geometry_.places()[place].centre;
  geometry_.has_lone_pieces() ? camera_.zoom_to(centre, readable_zoom(geometry_, camera_, ui_))
                              : camera_.glide_to(centre, 2);
  ui_.redraw();
}

void BoardPane::follow(PlaceId place) {
  if (!geometry_.places().has(place)) return;
  const Point centre = geometry_.places()[place].centre;
  if (camera_.shows(centre)) return;
  if (!left_) left_ = camera_.centre();
  camera_.glide_to(centre);
}

void BoardPane::come_back() {
  if (const auto left = std::exchange(left_, std::nullopt)) camera_.glide_to(*left);
}

void BoardPane::draw(const Scene& scene, std::span<const PlaceId> pointed, bool with_minimap) {
  is_pinging_ = is_pinging_ && scene.link.signals().has_audience();
  if (!has_opened_) {
    has_opened_ = painter_->aim_camera(camera_, scene, ui_);
    if (has_opened_) ui_.redraw();
  }
  const Option* keyed = scene.selection != nullptr ? scene.selection->keyed() : nullptr;
  const PlaceId* chosen = keyed != nullptr ? &keyed->target : &hovered_.place;
  const auto lit = pointed.empty() ? std::span(chosen, 1) : pointed;
  {
    const Canvas canvas(ui_, *ImGui::GetBackgroundDrawList(), camera_);
    painter_->paint_match(canvas, scene, lit);
    paint_notes(canvas, scene, *painter_);
    paint_allied_plans(canvas, scene);
    paint_animation(canvas, scene, *painter_);
    draw_pings(canvas, scene);
    if (const auto lasso = gestures_.lasso()) {
      canvas.list.AddRectFilled(to_vec(lasso->low), to_vec(lasso->high),
                                faded(theme::kWhite, 0.25F));
      canvas.list.AddRect(to_vec(lasso->low), to_vec(lasso->high), theme::kWhite, 0, 0,
                          ui_.scale());
    }
    if (const auto from = gestures_.grabbed_at(); from && ImGui::IsMousePosValid()) {
      const std::array way{camera_.to_board(*from),
                           camera_.to_board(to_point(ImGui::GetIO().MousePos))};
      canvas.stroke(way, theme::kInk, ui_.px(5));
      canvas.arrow(way, theme::kAccent, ui_.px(3), 0);
    }
    if (ui_.keeps_landmarks()) mark_board(canvas, scene, *painter_);
  }
  if (with_minimap && painter_->has_minimap() && !camera_.shows_whole_board())
    draw_minimap(ui_, camera_, *painter_, scene.legend, scene.view, scene.version);

  if (hovered_.place == kNowhere || hides_tooltip_ || scene.animation != nullptr) return;
  if (const double wait = hovered_since_ + kTooltipDelay - ui_.now();
      wait > 0 && !ui_.input().is_long_press)
    return ui_.redraw_in(wait);
  const Box& box = geometry_.places()[hovered_.place].box;
  draw_board_tooltip(ui_, scene, *painter_, hovered_.place, hovered_.piece,
                     {to_vec(camera_.to_screen(box.low)), to_vec(camera_.to_screen(box.high))});
}

}  // namespace redoubt
