#include "client/ui/painters/hex_regions.hpp"

namespace redoubt {
namespace {

constexpr float kLeastWidthForEmblems = 26;

/// Where a region meets the unexplored, nobody knows whether it ends.
bool is_parted(const PlaceView& place, const PlaceView* other) {
  return other != nullptr && (other->region != place.region || other->owner != place.owner);
}

/// A band along the inside of one side. Its ends are cut to meet the next side's, whichever way
/// the border turns.
void paint_band(const Canvas& canvas, const VisibleTiles& screen, const VisibleTiles::Tile& tile,
                std::size_t side, float depth, std::pair<Colour, Colour> outer_and_inner) {
  const auto around = screen.around(tile);
  const auto inner = [&](std::size_t corner, std::size_t next_side, std::size_t far_corner) {
    const ImVec2 towards =
        is_parted(*tile.place, around[next_side]) ? ImVec2() : screen.corner(far_corner);
    return tile.centre + screen.corner(corner) * (1 - depth) + towards * depth;
  };
  const auto [outside, inside] = outer_and_inner;
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  ImDrawList& list = canvas.list;
  list.PrimReserve(6, 4);
  for (const unsigned step : {0, 1, 2, 0, 2, 3})
    list.PrimWriteIdx(static_cast<ImDrawIdx>(list._VtxCurrentIdx + step));
  list.PrimWriteVtx(tile.centre + screen.corner(side), white, outside);
  list.PrimWriteVtx(tile.centre + screen.corner(side + 1), white, outside);
  list.PrimWriteVtx(inner(side + 1, (side + 1) % 6, (side + 2) % 6), white, inside);
  list.PrimWriteVtx(inner(side, (side + 5) % 6, (side + 5) % 6), white, inside);
}

template <class Visit>
void each_owned_side(const VisibleTiles& screen, const Visit& visit) {
  screen.each_known([&](const VisibleTiles::Tile& tile) {
    if (tile.place->owner == kNobody) return;
    const auto around = screen.around(tile);
    for (std::size_t side = 0; side < 6; ++side) {
      if (is_parted(*tile.place, around[side])) visit(tile, side);
    }
  });
}

void paint_dividing_lines(const Canvas& canvas, const VisibleTiles& screen) {
  const float width = std::clamp(std::round(screen.tile_width() / 28), 1.0F, canvas.ui.px(3));
  const Colour free_ink = faded(theme::kInk, width > 1 ? 0.72F : 0.6F);
  screen.each_known([&](const VisibleTiles::Tile& tile) {
    const auto around = screen.around(tile);
    for (std::size_t side = 0; side < 3; ++side) {
      if (!is_parted(*tile.place, around[side])) continue;
      const bool is_owned = tile.place->owner != kNobody || around[side]->owner != kNobody;
      if (!is_owned && (tile.place->region == 0 || around[side]->region == 0)) continue;
      const std::array ends{tile.centre + screen.corner(side),
                            tile.centre + screen.corner(side + 1)};
      canvas.list.AddPolyline(ends.data(), 2, is_owned ? theme::kInk : free_ink, 0, width);
    }
  });
}

/// Emblems stand along a border, for those who cannot tell the colours apart.
void paint_border_emblems(const Canvas& canvas, const VisibleTiles& screen, const Legend& legend) {
  const float radius = std::clamp(screen.tile_width() * 0.11F, canvas.ui.px(4), canvas.ui.px(9));
  each_owned_side(screen, [&](const VisibleTiles::Tile& tile, std::size_t side) {
    // East and west sides take turns, so that two never stand back to back.
    if (side % 3 != 0 || std::cmp_not_equal(tile.row % 3, side / 3)) return;
    const ImVec2 at = tile.centre + (screen.corner(side) + screen.corner(side + 1)) * 0.43F;
    canvas.list.AddCircleFilled(at, radius + canvas.ui.scale(), theme::kInk);
    draw_emblem(canvas.ui, canvas.list, legend.side(tile.place->owner), at, radius);
  });
}

}  // namespace

void paint_regions(const Canvas& canvas, const VisibleTiles& screen, const Legend& legend) {
  const float depth = std::clamp(canvas.ui.px(6) / screen.tile_width(), 0.12F, 0.4F);
  const bool is_near = screen.tile_width() >= canvas.ui.px(kLeastWidthForEmblems);
  each_owned_side(screen, [&](const VisibleTiles::Tile& tile, std::size_t side) {
    const Colour colour = legend.colour(tile.place->owner);
    if (is_near)
      paint_band(canvas, screen, tile, side, 0.5F, {faded(colour, 0.6F), faded(colour, 0)});
    paint_band(canvas, screen, tile, side, depth, {colour, colour});
  });
  paint_dividing_lines(canvas, screen);
  if (is_near) paint_border_emblems(canvas, screen, legend);
}

}  // namespace redoubt
