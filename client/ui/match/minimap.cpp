#include "client/ui/match/minimap.hpp"

#include "client/ui/match/ground_painter.hpp"
#include "client/ui/match/star_painter.hpp"

namespace redoubt {
namespace {

constexpr float kMinimapSide = 176;

}  // namespace

void Minimap::survey(const HexGrid& grid, const Legend& legend, const View& view) {
  swatches_ = swatches_of(TileWindow(grid, view.places, geometry_->box()), legend);
  const double pixel = std::max(grid.extent().x, grid.extent().y) / kMinimapSide;
  const double reach = std::max(1.4 * pixel, geometry_->piece_radius());
  for (const PieceView& piece : view.pieces) {
    if (!grid.has(piece.place)) continue;
    const Point centre = grid.centre(piece.place);
    swatches_.push_back({Box::around(centre, reach + 0.7 * pixel), theme::kInk});
    swatches_.push_back({Box::around(centre, reach), legend.colour(piece.owner)});
  }
}

void Minimap::survey_stars(const Legend& legend, const View& view) {
  const double pixel =
      std::max(geometry_->box().size().x, geometry_->box().size().y) / kMinimapSide;
  const Colour dim = faded(theme::kMuted, geometry_->stars()->spacing() > 5 * pixel ? 0.7F : 0.35F);
  swatches_.clear();
  swatches_.reserve(geometry_->places().size() + view.places.size());
  for (const BoardGeometry::Place& star : geometry_->places())
    swatches_.push_back({Box::around(star.centre, 0.5 * pixel), dim});
  for (const bool owned : {false, true}) {
    for (const PlaceView& place : view.places) {
      if (!geometry_->places().has(place.id) || (place.owner != kNobody) != owned) continue;
      swatches_.push_back(
          {Box::around(geometry_->places()[place.id].centre, (owned ? 2 : 0.5) * pixel),
           owned ? legend.colour(place.owner) : theme::kText});
    }
  }
}

void Minimap::draw(Ui& ui, Camera& camera, const Legend& legend, const View& view,
                   std::uint64_t edition) {
  const Box& viewport = camera.viewport();
  const Box& board = geometry_->box();
  const ImVec2 size =
      to_vec(board.size() * (ui.px(kMinimapSide) / std::max(board.size().x, board.size().y)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(4, 4));
  ImGui::PushStyleColor(ImGuiCol_WindowBg,
                        geometry_->grid() || geometry_->stars() ? theme::kLine : theme::kPanel);
  const Pane pane("minimap", to_vec({viewport.low.x, viewport.high.y}) + ui.px(10, -10), {0, 1}, 0);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("map", {std::max(1.0F, size.x), std::max(1.0F, size.y)});
  ui.mark("minimap", "", item_rect());

  Camera whole(board, 1);
  whole.set_viewport(to_box(item_rect()));
  if (ImGui::IsItemActive()) camera.jump_to(whole.to_board(to_point(ImGui::GetIO().MousePos)));
  const Canvas canvas(ui, *ImGui::GetWindowDrawList(), whole);
  if (const auto& grid = geometry_->grid()) {
    if (std::exchange(edition_, edition) != edition) survey(*grid, legend, view);
    canvas.list.AddRectFilled(canvas.at(board.low), canvas.at(board.high), kUnexplored);
    paint_swatches(canvas, swatches_);
  } else if (geometry_->stars()) {
    if (std::exchange(edition_, edition) != edition) survey_stars(legend, view);
    paint_space(canvas, *geometry_, {});
    paint_swatches(canvas, swatches_);
  } else {
    paint_land(canvas, *geometry_, legend, view);
  }
  const Box seen = camera.visible();
  canvas.list.AddRect(canvas.at(seen.low), canvas.at(seen.high), theme::kInk, 0, 0, 3 * ui.scale());
  canvas.list.AddRect(canvas.at(seen.low), canvas.at(seen.high), theme::kWhite, 0, 0, ui.scale());
}

}  // namespace redoubt
