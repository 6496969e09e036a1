#include "client/ui/match/board_pane.hpp"

#include "client/ui/match/board_tooltip.hpp"
#include "client/ui/match/ground_painter.hpp"
#include "client/ui/match/play_painter.hpp"

namespace redoubt {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr double kClosestInPieces = 16;
constexpr double kTooltipDelay = 0.45;

}  // namespace

BoardPane::BoardPane(Ui& ui, const Chart& chart)
    : ui_(ui),
      chart_(chart),
      camera_(chart.box(), std::max(1.0, chart.piece_radius() * kClosestInPieces)) {}

BoardPane::Pick BoardPane::pick(Point screen, const Tokens& tokens) const {
  const Point point = camera_.to_board(screen);
  const auto piece = tokens.layout().piece_at(point, 2 * ui_.scale() / camera_.zoom());
  return {piece, piece ? tokens.find(*piece)->piece.place : chart_.place_at(point)};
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
  if (takes_keys) read_keys();
  if (camera_.advance(seconds)) ui_.redraw();

  const Pick now = over_board && !gestures_.is_dragging() ? pick(at, tokens) : Pick{};
  if (now.place != hovered_.place || pointer.primary) hovered_since_ = ui_.now();
  hovered_ = now;
  hand.hover(now.place);
}

void BoardPane::act_on(const Gesture& gesture, const Tokens& tokens, Hand& hand, bool is_planning) {
  if (const auto* drag = std::get_if<Drag>(&gesture)) camera_.drag(drag->by);
  if (const auto* zoom = std::get_if<Zoom>(&gesture))
    camera_.zoom_at(zoom->at, std::pow(kZoomPerNotch, zoom->notches));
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

void BoardPane::read_keys() {
  const Point middle = camera_.viewport().middle();
  if (ui_.pressed(Key::Equal) || ui_.pressed(Key::Equal, false, true) || ui_.pressed(Key::Add))
    camera_.zoom_at(middle, 1.5);
  if (ui_.pressed(Key::Hyphen) || ui_.pressed(Key::Subtract)) camera_.zoom_at(middle, 1 / 1.5);
  if (ui_.pressed(Key::F) || ui_.pressed(Key::Home)) camera_.show_whole_board();
  for (const auto& [key, way] : {std::pair(Key::Left, Point{-1, 0}),
                                 {Key::Right, {1, 0}},
                                 {Key::Up, {0, -1}},
                                 {Key::Down, {0, 1}}}) {
    if (ui_.pressed(key)) camera_.glide_to(camera_.to_board(middle + way * ui_.px(140)));
  }
}

void BoardPane::look_at(PlaceId place) {
  if (chart_.places().has(place)) camera_.glide_to(chart_.places()[place].centre, 2);
  ui_.redraw();
}

void BoardPane::follow(PlaceId place) {
  if (!chart_.places().has(place)) return;
  const Point centre = chart_.places()[place].centre;
  if (!Box{centre, centre}.meets(camera_.visible())) camera_.glide_to(centre);
}

void BoardPane::draw(const Scene& scene, std::span<const PlaceId> pointed, bool with_minimap) {
  {
    const Canvas canvas(ui_, *ImGui::GetBackgroundDrawList(), camera_);
    paint_land(canvas, chart_, scene.legend, scene.view);
    paint_borders(canvas, chart_);
    paint_lights(canvas, scene,
                 pointed.empty() ? std::span<const PlaceId>(&hovered_.place, 1) : pointed);
    paint_lettering(canvas, chart_);
    paint_plans(canvas, scene);
    paint_pieces(canvas, scene);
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
  if (with_minimap && !camera_.shows_whole_board()) draw_minimap(scene);

  if (hovered_.place == kNowhere || scene.beat != nullptr) return;
  if (const double wait = hovered_since_ + kTooltipDelay - ui_.now(); wait > 0)
    return ui_.redraw_in(wait);
  draw_board_tooltip(ui_, scene, hovered_.place, hovered_.piece);
}

void BoardPane::draw_minimap(const Scene& scene) {
  const Box& viewport = camera_.viewport();
  const Point board = chart_.box().size();
  const ImVec2 size = to_vec(board * (ui_.px(176) / std::max(board.x, board.y)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui_.px(4, 4));
  const Pane pane("minimap", to_vec({viewport.low.x, viewport.high.y}) + ui_.px(10, -10), {0, 1},
                  0);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("map", {std::max(1.0F, size.x), std::max(1.0F, size.y)});
  ui_.mark("minimap", "", item_rect());

  Camera whole(chart_.box(), 1);
  whole.set_viewport(to_box(item_rect()));
  if (ImGui::IsItemActive()) camera_.jump_to(whole.to_board(to_point(ImGui::GetIO().MousePos)));
  const Canvas canvas(ui_, *ImGui::GetWindowDrawList(), whole);
  paint_land(canvas, chart_, scene.legend, scene.view);
  const Box seen = camera_.visible();
  canvas.list.AddRect(canvas.at(seen.low), canvas.at(seen.high), theme::kInk, 0, 0,
                      3 * ui_.scale());
  canvas.list.AddRect(canvas.at(seen.low), canvas.at(seen.high), theme::kWhite, 0, 0, ui_.scale());
}

}  // namespace redoubt
