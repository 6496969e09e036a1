#include "client/ui/painters/hex_ground.hpp"

#include "client/ui/painters/hex_regions.hpp"

namespace redoubt {
namespace {

// The least width of a tile, in pixels at scale 1, at which each thing is drawn.
constexpr float kLeastForHexagons = 7;
constexpr float kLeastForArt = 9;
constexpr float kLeastForSeams = 20;

constexpr Colour kRememberedTint = rgb(0x39424f);

/// How one terrain looks, in sight or out of it.
struct TileLook {
  Colour ground = 0;
  std::array<Colour, 4> middles{};  ///< A tile takes one, so that a plain is not flat.
  Colour seam = 0;
  Colour shore = 0;  ///< At a corner that touches the unexplored.
  Colour shade = 0;
  Colour light = 0;
  const Rect* shade_art = nullptr;
  const Rect* light_art = nullptr;
};

Colour terrain_colour(const Legend& legend, std::uint16_t terrain) {
  const std::string& colour = legend.terrain(terrain).colour();
  return colour.empty() ? theme::kPaper : parse_colour(colour);
}

Colour in_light_of(Sight sight, Colour colour) {
  return sight == Sight::kInSight ? colour : mix(colour, kRememberedTint, 0.58F);
}

class TilePalette {
 public:
  TilePalette(const Ui& ui, const Legend& legend) {
    const auto count = static_cast<std::size_t>(legend.catalogue().marks_size()) + 1;
    looks_.reserve(2 * count);
    for (const std::uint16_t terrain : IdRange<std::uint16_t>(count)) {
      for (const Sight sight : {Sight::kInSight, Sight::kRemembered})
        looks_.push_back(make_look(ui, legend, terrain, sight));
    }
  }

  const TileLook& operator[](const PlaceView& place) const {
    const std::size_t first = 2 * std::size_t{place.terrain};
    return looks_[(first < looks_.size() ? first : 0) + (place.sight == Sight::kInSight ? 0 : 1)];
  }

 private:
  static TileLook make_look(const Ui& ui, const Legend& legend, std::uint16_t terrain,
                            Sight sight) {
    const Colour base = terrain_colour(legend, terrain);
    const auto lit = [&](float share) {
      return in_light_of(sight, mix(base, rgb(0xfffdf0), share));
    };
    const auto dark = [&](float share) {
      return in_light_of(sight, mix(base, rgb(0x0c1418), share));
    };
    const std::string& key = legend.terrain(terrain).key();
    // Art with a lit side stands up from the ground; any other is only its texture.
    const Rect* light_art = ui.find_art("lights/" + key);
    return {.ground = lit(0),
            .middles = {lit(0.05F), lit(0.09F), lit(0.13F), lit(0.17F)},
            .seam = dark(0.14F),
            .shore = mix(lit(0), kUnexplored, 0.38F),
            .shade = dark(light_art != nullptr ? 0.48F : 0.17F),
            .light = lit(legend.terrain(terrain).colour().empty() ? 0 : highlight_of(base)),
            .shade_art = ui.find_art("marks/" + key),
            .light_art = light_art};
  }

  /// What catches the light is white on grey ground, as snow is, and keeps any other ground's hue.
  static float highlight_of(Colour colour) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    const auto [least, most] = std::minmax({parts.x, parts.y, parts.z});
    return std::clamp(1.05F - 2.2F * (most - least) / std::max(most, 0.01F), 0.16F, 0.92F);
  }

  std::vector<TileLook> looks_;
};

std::uint32_t variation_of(PlaceId tile) {
  return (index_of(tile) * 0x9E37'79B1U ^ index_of(tile) << 19) * 0x85EB'CA6BU >> 24;
}

void fill_hexagons(const Canvas& canvas, const VisibleTiles& screen, const TilePalette& palette) {
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  ImDrawList& list = canvas.list;
  screen.each_known([&](const VisibleTiles::Tile& tile) {
    const TileLook& look = palette[*tile.place];
    const auto around = screen.around(tile);
    list.PrimReserve(18, 7);
    const unsigned middle = list._VtxCurrentIdx;
    list.PrimWriteVtx(tile.centre, white, look.middles[variation_of(tile.place->id) % 4]);
    for (unsigned corner = 0; corner < 6; ++corner) {
      const bool is_inland = around[corner] != nullptr && around[(corner + 5) % 6] != nullptr;
      list.PrimWriteVtx(tile.centre + screen.corner(corner), white,
                        is_inland ? look.ground : look.shore);
      for (const unsigned step : {0U, corner + 1, (corner + 1) % 6 + 1})
        list.PrimWriteIdx(static_cast<ImDrawIdx>(middle + step));
    }
  });
}

/// Unexplored tiles get faint seams too, since they can be clicked.
void paint_seams(const Canvas& canvas, const VisibleTiles& screen, const TilePalette& palette) {
  const Colour faint = mix(kUnexplored, theme::kLine, 0.45F);
  screen.each([&](const VisibleTiles::Tile& tile) {
    const auto around = screen.around(tile);
    for (std::size_t side = 0; side < 3; ++side) {
      Colour colour = faint;
      if (tile.place != nullptr && around[side] != nullptr) {
        constexpr Colour kAllButLowBits = 0xFEFE'FEFE;
        colour = IM_COL32_A_MASK | ((palette[*tile.place].seam & kAllButLowBits) / 2 +
                                    (palette[*around[side]].seam & kAllButLowBits) / 2);
      }
      const std::array ends{tile.centre + screen.corner(side),
                            tile.centre + screen.corner(side + 1)};
      canvas.list.AddPolyline(ends.data(), 2, colour, 0, 1);
    }
  });
}

void paint_terrain_art(const Canvas& canvas, const VisibleTiles& screen,
                       const TilePalette& palette) {
  ImDrawList& list = canvas.list;
  list.PushTextureID(canvas.ui.art_texture());
  screen.each_known([&](const VisibleTiles::Tile& tile) {
    const TileLook& look = palette[*tile.place];
    if (look.shade_art == nullptr) return;
    const std::uint32_t variation = variation_of(tile.place->id);
    const bool stands = look.light_art != nullptr;
    const float half = screen.tile_width() *
                       ((stands ? 0.38F : 0.27F) + 0.02F * static_cast<float>(variation / 4 % 4));
    const ImVec2 reach{stands || variation / 16 % 2 == 0 ? half : -half, half};
    const ImVec2 centre = tile.centre - ImVec2(0, stands ? half * 0.14F : 0);
    const auto add_art = [&](const Rect& art, Colour colour) {
      list.PrimReserve(6, 4);
      list.PrimRectUV(centre - reach, centre + reach, art.low, art.high, colour);
    };
    add_art(*look.shade_art, look.shade);
    if (stands) add_art(*look.light_art, look.light);
  });
  list.PopTextureID();
}

}  // namespace

std::vector<ColourBox> colour_boxes_of(const TileWindow& window, const Legend& legend) {
  const auto are_alike = [](const PlaceView& one, const PlaceView* other) {
    return other != nullptr && one.terrain == other->terrain && one.sight == other->sight &&
           one.owner == other->owner;
  };
  const TileBlock& block = window.block();
  std::vector<ColourBox> colour_boxes;
  for (int row = block.first_row; row < block.end_row; ++row) {
    const double top =
        row * HexGrid::kRowHeight + (HexGrid::kTileHeight - HexGrid::kRowHeight) / 2.0;
    const auto left_of = [&](int column) { return (column + row % 2 * 0.5) * HexGrid::kTileWidth; };
    for (int column = block.first_column; column < block.end_column;) {
      const int first = column++;
      const PlaceView* place = window.at(first, row);
      if (place == nullptr) continue;
      while (column < block.end_column && are_alike(*place, window.at(column, row))) ++column;
      Colour colour = in_light_of(place->sight, terrain_colour(legend, place->terrain));
      if (place->owner != kNobody) colour = mix(colour, legend.colour(place->owner), 0.55F);
      colour_boxes.push_back(
          {{{left_of(first), top}, {left_of(column), top + HexGrid::kRowHeight}}, colour});
    }
  }
  return colour_boxes;
}

void paint_tiles(const Canvas& canvas, const HexGrid& grid, const Legend& legend,
                 const View& view) {
  canvas.list.AddRectFilled(canvas.at({}), canvas.at(grid.extent()), kUnexplored);
  const VisibleTiles screen(canvas, grid, view);
  const float width = screen.tile_width() / canvas.ui.scale();
  if (width < kLeastForHexagons) return canvas.fill(colour_boxes_of(screen.window(), legend));
  const TilePalette palette(canvas.ui, legend);
  fill_hexagons(canvas, screen, palette);
  if (width >= kLeastForSeams) paint_seams(canvas, screen, palette);
  if (width >= kLeastForArt) paint_terrain_art(canvas, screen, palette);
  paint_regions(canvas, screen, legend);
}

}  // namespace redoubt
