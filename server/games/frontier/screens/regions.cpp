#include "server/games/frontier/screens/regions.hpp"

#include <fmt/core.h>

#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier {

IdVector<RegionId, PlaceId> hearts_of(const Knowledge& known) {
  struct Mass {
    Hex sum;
    int tiles = 0;
    int nearest = std::numeric_limits<int>::max();
  };
  const Land& land = *known.seen.land;
  IdVector<RegionId, Mass> masses(land.names.size());
  for (const PlaceId tile : known.memory().explored) {
    if (land.regions[tile] == RegionId{}) continue;
    Mass& mass = masses[land.regions[tile]];
    mass.sum = mass.sum + land.grid.hex_of(tile);
    ++mass.tiles;
  }
  IdVector<RegionId, PlaceId> hearts(land.names.size(), kNowhere);
  for (const PlaceId tile : known.memory().explored) {
    if (land.regions[tile] == RegionId{}) continue;
    Mass& mass = masses[land.regions[tile]];
    if (const int away = (land.grid.hex_of(tile) * mass.tiles - mass.sum).length();
        away < mass.nearest) {
      mass.nearest = away;
      hearts[land.regions[tile]] = tile;
    }
  }
  for (const Building& each : known.seen.buildings) {
    if (each.kind == Kind::kCentre) hearts[land.regions[each.place]] = each.place;
  }
  return hearts;
}

IdVector<RegionId, Panel::Cell> farmlands_of(const Data& data, const Knowledge& known) {
  struct Count {
    int grass = 0;
    bool may_have_more = false;
  };
  const Land& land = *known.seen.land;
  const PlaceSet& explored = known.memory().explored;
  IdVector<RegionId, Count> counts(land.names.size());
  for (const PlaceId tile : explored) {
    Count& count = counts[land.regions[tile]];
    count.grass += land.terrain[tile] == Terrain::kGrass ? 1 : 0;
    for (const PlaceId next : land.grid.neighbours(tile))
      count.may_have_more = count.may_have_more || (next != kNowhere && !explored.has(next));
  }
  IdVector<RegionId, Panel::Cell> cells;
  for (const auto [grass, may_have_more] : counts) {
    const Farmland& farmland = *farmland_with(data, grass);
    std::string words = fmt::format("{}, cap {}", farmland.name, farmland.cap);
    if (may_have_more && &farmland != farmland_with(data, std::numeric_limits<int>::max()))
      words = farmland.grass == 0 ? "Not yet known" : farmland.name + " or better";
    cells.push_back({std::move(words), farmland.cap});
  }
  return cells;
}

std::int64_t regions_known(const Knowledge& known, Seat seat) {
  if (known.seen.is_out(seat)) return 0;
  return std::max<std::int64_t>(
      1, std::ranges::count(known.memory().regions, seat, &Memory::Region::holder));
}

}  // namespace redoubt::frontier
