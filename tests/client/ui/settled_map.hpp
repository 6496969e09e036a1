// A generated hex map late in a match and fully known, with all that can be drawn on one, and a
// frame of it drawn without a window.
#pragma once

#include "client/ui/board/minimap.hpp"
#include "client/ui/painters/hex_painter.hpp"
#include "common/hex/hex_generator.hpp"
#include "proto/board.pb.h"

namespace redoubt {

inline pb::Catalogue settled_catalogue() {
  pb::Catalogue catalogue;
  catalogue.set_secret_map(true);
  for (const auto& [key, colour] : {std::pair("grass", "#9cc069"),
                                    {"arid", "#dfc88a"},
                                    {"forest", "#4f8f55"},
                                    {"mountain", "#a39684"},
                                    {"high_mountain", "#7d8089"},
                                    {"water", "#4a86b3"},
                                    {"timber", "#a8703a"},
                                    {"ore", "#6b7fa0"}}) {
    pb::Term& mark = *catalogue.add_marks();
    mark.set_key(key);
    mark.set_colour(colour);
  }
  for (const auto& [emblem, colour] :
       {std::pair("star", "#2563b8"), {"triangle", "#f0c93a"}, {"square", "#b8431b"}}) {
    pb::Side& side = *catalogue.add_sides();
    side.set_emblem(emblem);
    side.set_colour(colour);
  }
  for (const char* key : {"scout", "worker", "infantry", "gun", "centre", "farm", "extractor"}) {
    pb::Term& kind = *catalogue.add_kinds();
    kind.set_key(key);
    kind.set_structure(catalogue.kinds_size() > 4);
  }
  return catalogue;
}

/// Half of the regions are owned, and there a tile in five has a piece or two.
inline View settled_view(const HexMap& map) {
  View view;
  const auto stand = [&](const PlaceView& place, std::uint32_t kind, Traits traits) {
    view.pieces.push_back({PieceId(view.pieces.size()), KindId(kind), place.owner, place.id,
                           place.seen_round, std::move(traits)});
  };
  for (const PlaceId tile : map.grid.tiles()) {
    const std::uint32_t number = index_of(tile);
    const auto region = static_cast<std::uint16_t>(map.regions[tile]);
    const bool is_remembered = map.grid.column_of(tile) / 12 % 3 == 2;
    PlaceView& place = view.places.emplace_back(
        PlaceView{tile, region % 2 == 1 ? Seat(region % 3) : kNobody,
                  is_remembered ? Sight::kRemembered : Sight::kInSight, is_remembered ? 7U : 0U,
                  static_cast<std::uint16_t>(index_of(map.terrain[tile]) + 1), region});
    if (place.owner == kNobody) continue;
    if (number % 37 == 0) place.traits.push_back({"name", 0, map.region_names[map.regions[tile]]});
    if (number % 11 == 0 || number % 37 == 0)
      stand(place, 4 + number % 3,
            Traits({{number % 4 == 0 ? "progress" : "health", number % 100}}));
    if (number % 12 == 0 || number % 33 == 0)
      stand(place, number / 3 % 4,
            Traits({{"health", 60}, {number % 5 == 0 ? "alert" : "badge", 2}}));
  }
  for (const HexMap::Deposit& deposit : map.deposits)
    view.places[index_of(deposit.tile)].traits.push_back({"mark", deposit.kind == "ore" ? 7 : 6});
  return view;
}

struct SettledMap {
  SettledMap(int columns, int rows)
      : view(settled_view(generate_hex_map({.columns = columns, .rows = rows, .seed = 7}))),
        geometry(grid_board({columns, rows})) {
    sprites.show(view.pieces);
  }

  /// At the middle of the map, or as far out as the camera goes.
  void look(ImVec2 window, double tile_pixels) {
    camera = Camera(geometry.box(), 1);
    camera.set_viewport({{}, to_point(window)});
    camera.glide_to(geometry.box().middle(), tile_pixels / HexGrid::kTileWidth / camera.zoom());
    camera.advance(10);
  }

  void paint(Ui& ui) const {
    const Canvas canvas(ui, *ImGui::GetBackgroundDrawList(), camera);
    painter.paint_sample(canvas, {pb::Board::default_instance(), legend, view, sprites});
  }

  pb::Catalogue catalogue = settled_catalogue();
  Legend legend{catalogue};
  View view;
  BoardGeometry geometry;
  PieceSprites sprites{geometry, legend.structures()};
  Camera camera{geometry.box(), 1};
  HexPainter painter{geometry};
};

}  // namespace redoubt
