#include "common/hex/region_names.hpp"

#include <algorithm>
#include <set>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

// Whole syllables, chosen so that any that follow each other can be said and make no rude word.
constexpr auto kOpenings = std::to_array<std::string_view>(
    {"Al",  "Am",  "Ard", "Bel", "Bor",  "Bran", "Cal", "Cor", "Dal", "Dor",  "Dun", "El",
     "Esk", "Fal", "Fen", "Gal", "Gar",  "Hal",  "Har", "Il",  "Isk", "Jor",  "Kel", "Kir",
     "Lan", "Lor", "Mar", "Mel", "Nar",  "Nor",  "Ol",  "Ost", "Pel", "Quen", "Ran", "Ros",
     "Sel", "Sor", "Tal", "Tor", "Thal", "Ul",   "Val", "Ver", "Wen", "Wyn",  "Yar", "Zan"});
constexpr auto kMiddles = std::to_array<std::string_view>({"a", "e", "i", "o", "ar", "en", "er"});

constexpr std::array<std::array<std::string_view, 10>, 4> kEndingsByTerrain{{
    {"mead", "field", "lea", "vale", "wick", "ford", "by", "ton", "dale", "mere"},
    {"sand", "mesa", "zar", "dune", "reach", "kesh", "dara", "heath", "mar", "rath"},
    {"wood", "holt", "shaw", "wold", "grove", "hurst", "glade", "den", "weald", "thorn"},
    {"fell", "crag", "peak", "ridge", "scar", "helm", "horn", "garth", "stone", "cairn"},
}};

}  // namespace

void name_regions(HexMap& map, Random& random) {
  IdVector<RegionId, std::array<int, kEndingsByTerrain.size()>> ground(map.region_names.size());
  for (const PlaceId tile : map.grid.tiles()) {
    const Terrain terrain = map.terrain[tile];
    if (!is_passable(terrain)) continue;
    // Grass is everywhere, so it says less about a region.
    ground[map.regions[tile]][index_of(terrain)] += terrain == Terrain::kGrass ? 2 : 3;
  }
  std::set<std::string> taken;
  for (const std::string& name : map.region_names) taken.insert(name_key(name));
  for (const RegionId region : map.region_names.ids()) {
    if (region == RegionId{} || !map.region_names[region].empty()) continue;
    const auto commonest = std::ranges::max_element(ground[region]) - ground[region].begin();
    std::string& name = map.region_names[region];
    // Names grow longer as the short ones run out.
    for (int tries = 0; !taken.insert(name_key(name)).second; ++tries) {
      name = random.pick(kOpenings);
      for (int more = (tries + static_cast<int>(random.below(6))) / 4; more > 0; --more) {
        name += random.pick(kMiddles);
      }
      const std::string_view ending = random.pick(kEndingsByTerrain[commonest]);
      name += ending.substr(name.back() == ending.front() ? 1 : 0);
    }
  }
}

}  // namespace redoubt
