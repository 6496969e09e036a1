#include "client/ui/editor/editor_canvas.hpp"

#include "client/ui/board/camera_input.hpp"
#include "client/ui/board/minimap.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

constexpr double kClosestInRows = 6;

/// Draws the edge of the tiles for which `is_in` holds, of those that are listed.
template <class IsIn>
void outline_tiles(const Canvas& canvas, const HexGrid& grid, std::span<const PlaceId> tiles,
                   Colour colour, IsIn is_in) {
  for (const auto& [ink, width] : {std::pair(theme::kInk, 4.0F), {colour, 2.0F}}) {
    for (const PlaceId tile : tiles) {
      if (!is_in(tile)) continue;
      const auto round = grid.neighbours(tile);
      const auto corners = grid.corners(tile);
      for (std::size_t side = 0; side < 6; ++side) {
        if (round[side] != kNowhere && is_in(round[side])) continue;
        canvas.stroke(std::array{corners[side], corners[(side + 1) % 6]}, ink, canvas.ui.px(width));
      }
    }
  }
}

void outline_tiles(const Canvas& canvas, const HexGrid& grid, std::span<const PlaceId> ascending,
                   Colour colour) {
  outline_tiles(canvas, grid, ascending, colour,
                [&](PlaceId tile) { return std::ranges::binary_search(ascending, tile); });
}

}  // namespace

EditorCanvas::EditorCanvas(Ui& ui, MapDocument document)
    : ui_(ui),
      document_(std::move(document)),
      catalogue_(editor_catalogue(document_.needs())),
      geometry_(grid_board(document_.map().grid)),
      camera_(geometry_.box(), kClosestInRows * HexGrid::kRowHeight) {}

void EditorCanvas::read_input(const Rect& where, Brush& brush, bool takes_keys) {
  camera_.set_viewport(to_box(where));
  const ImGuiIO& io = ImGui::GetIO();
  const Point pointer = to_point(io.MousePos);
  const bool is_inside = Box{pointer, pointer}.meets(camera_.viewport());
  const bool is_over_map = is_inside && !io.WantCaptureMouse;
  steer(pointer, is_over_map);
  if (takes_keys) steer_by_keys(ui_, camera_);
  if (camera_.advance(io.DeltaTime)) ui_.redraw();

  const Point at = camera_.to_board(camera_.viewport().nearest_to(pointer));
  hovered_ = is_over_map && !panned_to_ ? geometry_.place_at(at) : kNowhere;
  const bool is_pressed = is_over_map && io.MouseClicked[0] && !panned_to_;
  if (is_pressed || painted_to_) stroke(brush, at, is_pressed);
  if (!io.MouseDown[0]) painted_to_.reset();
  // What is typed into one field is one step too.
  if (!painted_to_ && !ImGui::IsAnyItemActive() && !ui_.is_typing())
    document_.history().end_stroke();
}

/// The left button paints, so the map is dragged with another, or with Space held.
void EditorCanvas::steer(Point pointer, bool is_over_map) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool grabs =
      io.MouseClicked[1] || io.MouseClicked[2] || (io.MouseClicked[0] && Ui::is_held(Key::kSpace));
  if (!ImGui::IsAnyMouseDown() || !ImGui::IsMousePosValid()) panned_to_.reset();
  if (panned_to_) camera_.drag(pointer - *panned_to_);
  if (panned_to_ || (grabs && is_over_map)) panned_to_ = pointer;
  if (is_over_map && io.MouseWheel != 0) zoom_by_wheel(camera_, pointer, io.MouseWheel);
}

void EditorCanvas::stroke(Brush& brush, Point at, bool is_pressed) {
  MapHistory& history = document_.history();
  const HexMap& map = history.map();
  if (is_pressed) {
    history.end_stroke();
    highlighted_ = kNowhere;
    if (brush.tool == Brush::Tool::kRegion && (ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl)) {
      if (hovered_ != kNowhere) brush.region = map.regions[hovered_];
      return;
    }
  } else if (!brush.is_broad() || at == painted_to_) {
    return;
  }
  for (const PlaceId tile : tiles_along(map.grid, painted_to_.value_or(at), at)) {
    apply_brush(history.change(), document_.needs(), brush, tile);
  }
  painted_to_ = at;
}

void EditorCanvas::highlight(PlaceId tile) {
  highlighted_ = tile;
  if (tile == kNowhere) return;
  const HexGrid& grid = document_.map().grid;
  camera_.glide_to(grid.centre(tile), std::max(1.0, grid.columns() / 20.0));
}

void EditorCanvas::refresh(const Brush& brush) {
  const std::uint64_t version = document_.history().version();
  if (const std::pair now(version, brush.tool); std::exchange(viewed_, now) != now) {
    const bool is_regional = brush.tool == Brush::Tool::kRegion;
    view_ = view_of(document_.map(), document_.needs(), {is_regional, is_regional});
    ++view_version_;
    // Pieces are numbered afresh each time, so none may slide from where its number was.
    sprites_.show({});
    sprites_.show(view_.pieces);
    sprites_.advance(std::numeric_limits<double>::infinity());
    ui_.redraw();
  }
  if (!painted_to_ && std::exchange(checked_version_, version) != version) {
    flaws_ = flaws_of(document_.map(), document_.needs());
    ui_.redraw();
  }
}

void EditorCanvas::draw(const Brush& brush) {
  refresh(brush);
  {
    const Canvas canvas(ui_, *ImGui::GetBackgroundDrawList(), camera_);
    painter_.paint_sample(canvas, {pb::Board::default_instance(), legend_, view_, sprites_});
    paint_overlays(canvas, brush);
    if (hovered_ != kNowhere) {
      const Box& room = camera_.viewport();
      const std::string words = describe_tile(document_.map(), hovered_);
      const Point at{room.middle().x, room.high.y - ui_.px(16)};
      draw_pill(ui_, canvas.list, to_vec(at), words, theme::kPanel, ui_.fonts().font(Type::kBody));
      ui_.mark("hovered", words, {});
    }
    if (ui_.keeps_landmarks()) mark_tiles(canvas);
  }
  if (!camera_.shows_whole_board())
    draw_minimap(ui_, camera_, painter_, legend_, view_, view_version_);
}

void EditorCanvas::paint_overlays(const Canvas& canvas, const Brush& brush) const {
  const HexMap& map = document_.map();
  const std::vector<PlaceId> visible = geometry_.places_in(camera_.visible());
  const float unit = canvas.pixels(geometry_.piece_radius());
  for (const HexMap::Deposit& deposit : map.deposits) {
    if (!deposit.is_hidden || unit < ui_.px(3)) continue;
    if (!std::ranges::binary_search(visible, deposit.tile)) continue;
    draw_pill(ui_, canvas.list, canvas.at(map.grid.centre(deposit.tile) + Point{34, -34}), "?",
              theme::kPanel,
              ui_.fonts().bold_within(std::clamp(unit * 0.6F, ui_.px(10), ui_.px(18))));
  }
  if (brush.tool == Brush::Tool::kRegion && brush.has_region_of(map)) {
    outline_tiles(canvas, map.grid, visible, theme::kAccent,
                  [&](PlaceId tile) { return map.regions[tile] == brush.region; });
  }
  if (highlighted_ != kNowhere) {
    outline_tiles(canvas, map.grid, std::array{highlighted_}, theme::kDanger);
    canvas.list.AddCircle(canvas.at(map.grid.centre(highlighted_)),
                          canvas.pixels(HexGrid::kTileWidth), theme::kAttack, 0, ui_.px(3));
    ui_.mark("pointed", map.grid.name_of(highlighted_), {});
  }
  outline_tiles(canvas, map.grid, tiles_under(brush, map.grid, hovered_), theme::kWhite);
}

void EditorCanvas::mark_tiles(const Canvas& canvas) const {
  const HexGrid& grid = document_.map().grid;
  for (const PlaceId tile : geometry_.places_in(camera_.visible())) {
    const ImVec2 centre = canvas.at(grid.centre(tile));
    ui_.mark("place", grid.name_of(tile), {centre - ImVec2(1, 1), centre + ImVec2(1, 1)});
  }
}

}  // namespace redoubt
