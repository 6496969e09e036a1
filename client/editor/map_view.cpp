#include "client/editor/map_view.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/toml_table.hpp"
#include "common/hex/hex_starts.hpp"
#include "common/hex/region_growth.hpp"

namespace redoubt {
namespace {

/// "High mountain" for "high_mountain".
std::string title_of(std::string_view key) {
  std::string title(key);
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return title;
}

pb::Term& name_term(pb::Term& term, std::string_view key) {
  term.set_key(std::string(key));
  term.set_name(title_of(key));
  return term;
}

std::size_t position_in(const NameList& list, const std::string& key) {
  return static_cast<std::size_t>(std::ranges::find(list.names(), key) - list.names().begin());
}

}  // namespace

pb::Catalogue editor_catalogue(const BoardNeeds& needs) {
  pb::Catalogue catalogue;
  catalogue.set_game(needs.game);
  catalogue.set_secret_map(true);
  for (const std::string_view key : kTerrainKeys) {
    name_term(*catalogue.add_marks(), key).set_colour(needs.colour(key));
  }
  for (const std::string& key : needs.feature_kinds.names()) {
    name_term(*catalogue.add_marks(), key).set_colour(needs.colour(key));
  }
  for (const std::string& key : needs.piece_kinds.names()) {
    name_term(*catalogue.add_kinds(), key).set_structure(needs.piece(key).is_building);
  }
  const auto rules = needs.folder / "rules.toml";
  for (const TomlTable& side : TomlTable::parse(read_file(rules), rules.string()).tables("sides")) {
    if (catalogue.sides_size() == kMostFactions) break;
    pb::Side& added = *catalogue.add_sides();
    added.set_name(side.text("name"));
    added.set_colour(side.text("colour"));
    added.set_emblem(side.text("emblem"));
  }
  return catalogue;
}

View view_of(const HexMap& map, const BoardNeeds& needs, MapViewOptions viewing) {
  View view;
  IdVector<RegionId, Seat> owners(map.region_names.size(), kNobody);
  for (const auto& [tile, faction, kind] : map.starts) {
    if (kind == kCentreKind && map.regions[tile] != RegionId{}) owners[map.regions[tile]] = faction;
    view.pieces.push_back({.id = static_cast<PieceId>(view.pieces.size()),
                           .kind = static_cast<KindId>(position_in(needs.piece_kinds, kind)),
                           .owner = faction,
                           .place = tile});
  }
  view.places.reserve(map.grid.size());
  for (const PlaceId tile : map.grid.tiles()) {
    const RegionId region = map.regions[tile];
    const bool is_loose = region == RegionId{} && is_passable(map.terrain[tile]);
    view.places.push_back(
        {.id = tile,
         .owner = owners[region],
         .sight = is_loose && viewing.dims_loose_land ? Sight::kRemembered : Sight::kInSight,
         .terrain = static_cast<std::uint16_t>(index_of(map.terrain[tile]) + 1),
         // Loose land counts as one more region, so that a border is drawn along it.
         .region = static_cast<std::uint16_t>(is_loose ? owners.size() : index_of(region))});
  }
  for (const auto& [tile, kind, is_hidden] : map.deposits) {
    const std::size_t mark = kTerrainKeys.size() + position_in(needs.feature_kinds, kind);
    view.places[index_of(tile)].traits.push_back({"mark", static_cast<std::int64_t>(mark), ""});
  }
  if (!viewing.names_regions) return view;
  const auto hearts = region_hearts(map);
  for (const RegionId region : hearts.ids()) {
    if (hearts[region] == kNowhere) continue;
    view.places[index_of(hearts[region])].traits.push_back({"name", 0, map.region_names[region]});
  }
  return view;
}

std::string describe_tile(const HexMap& map, PlaceId tile) {
  std::string line = fmt::format("{} · {}", map.grid.name_of(tile),
                                 title_of(kTerrainKeys[index_of(map.terrain[tile])]));
  if (const RegionId region = map.regions[tile]; region != RegionId{}) {
    const auto size = std::ranges::count(map.regions, region);
    line += fmt::format(" · {}, {} tile{}", map.region_names[region], size, size == 1 ? "" : "s");
  } else if (is_passable(map.terrain[tile])) {
    line += " · in no region";
  }
  for (const HexMap::Deposit& deposit : map.deposits) {
    if (deposit.tile != tile) continue;
    line += fmt::format(" · {}{}", deposit.is_hidden ? "hidden " : "", deposit.kind);
  }
  for (const HexMap::Start& start : map.starts) {
    if (start.tile != tile) continue;
    line += fmt::format(" · faction {}'s {}", index_of(start.faction) + 1, start.kind);
  }
  return line;
}

}  // namespace redoubt
