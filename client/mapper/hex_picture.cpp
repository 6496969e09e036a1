#include "client/mapper/hex_picture.hpp"

#include <fmt/core.h>

#include "common/board/svg_writing.hpp"
#include "common/hex/region_growth.hpp"

namespace redoubt {
namespace {

void draw_hex_terrain(pugi::xml_node svg, const HexMap& map, const BoardNeeds& needs) {
  std::array<std::string, kTerrainKeys.size()> paths;
  for (const PlaceId tile : map.grid.tiles()) {
    paths[index_of(map.terrain[tile])] += path_through(map.grid.corners(tile)) + 'Z';
  }
  for (std::size_t terrain = 0; terrain < paths.size(); ++terrain) {
    add_element(svg, "path",
                {{"d", paths[terrain]},
                 {"fill", needs.colour(kTerrainKeys[terrain])},
                 {"stroke", kPictureInk},
                 {"stroke-opacity", "0.1"},
                 {"stroke-width", "3"}});
  }
}

void draw_hex_borders(pugi::xml_node svg, const HexMap& map) {
  std::string path;
  for (const PlaceId tile : map.grid.tiles()) {
    const auto round = map.grid.neighbours(tile);
    const auto corners = map.grid.corners(tile);
    for (std::size_t side = 0; side < 3; ++side) {
      if (round[side] == kNowhere || map.regions[round[side]] == map.regions[tile]) continue;
      path += path_through(std::span(corners).subspan(side, 2));
    }
  }
  add_element(
      svg, "path",
      {{"d", path}, {"stroke", kPictureInk}, {"stroke-width", "9"}, {"stroke-linecap", "round"}});
}

void draw_hex_disc(pugi::xml_node svg, Point at, double radius, const std::string& fill,
                   bool is_dashed) {
  add_element(svg, "circle",
              {{"cx", figure(at.x)},
               {"cy", figure(at.y)},
               {"r", figure(radius)},
               {"fill", fill},
               {"stroke", kPictureInk},
               {"stroke-width", "6"},
               {"stroke-dasharray", is_dashed ? "10" : "none"}});
}

void draw_hex_label(pugi::xml_node svg, const std::string& words, Point at, double size) {
  pugi::xml_node halo = add_text(svg, words, at, size, "middle");
  halo.append_attribute("stroke") = "#fff";
  halo.append_attribute("stroke-width") = figure(size / 4).c_str();
  add_text(svg, words, at, size, "middle");
}

void draw_hex_contents(pugi::xml_node svg, const HexMap& map, const BoardNeeds& needs) {
  for (const auto& [tile, kind, is_hidden] : map.deposits) {
    draw_hex_disc(svg, map.grid.centre(tile), 24, needs.colour(kind), is_hidden);
  }
  const auto hearts = region_hearts(map);
  for (const RegionId region : hearts.ids()) {
    if (hearts[region] == kNowhere) continue;
    draw_hex_label(svg, map.region_names[region], map.grid.centre(hearts[region]), 60);
  }
  for (const auto& [tile, faction, kind] : map.starts) {
    const Point at = map.grid.centre(tile);
    draw_hex_disc(svg, at, 48, "#fff", false);
    add_text(svg, std::to_string(index_of(faction) + 1), at, 70, "middle");
    draw_hex_label(svg, kind, at + Point{0, needs.piece(kind).is_building ? -66.0 : 66.0}, 36);
  }
}

/// Returns where it ends.
double draw_hex_key(pugi::xml_node svg, const BoardNeeds& needs, Point extent) {
  constexpr Point kEntry{520, 100};
  Point at{60, extent.y + 80};
  const auto add_entry = [&](const std::string& words, const std::string& fill, bool is_dashed) {
    if (at.x > 60 && at.x + kEntry.x > extent.x) at = {60, at.y + kEntry.y};
    draw_hex_disc(svg, at, 30, fill, is_dashed);
    add_text(svg, words, at + Point{50, 0}, 56, "start");
    at.x += kEntry.x;
  };
  for (const NameList* keys : {&needs.terrains, &needs.feature_kinds}) {
    for (const std::string& key : keys->names()) add_entry(key, needs.colour(key), false);
  }
  add_entry("hidden", "#fff", true);
  return at.y + 80;
}

}  // namespace

std::string hex_picture(const pb::Board& board, const BoardNeeds& needs) {
  const HexMap map = hex_map_of(board);
  pugi::xml_document xml;
  pugi::xml_node svg = begin_picture(xml, board, board.name());
  draw_hex_terrain(svg, map, needs);
  draw_hex_borders(svg, map);
  draw_hex_contents(svg, map, needs);
  return end_picture(xml, board, draw_hex_key(svg, needs, map.grid.extent()), 4);
}

}  // namespace redoubt
