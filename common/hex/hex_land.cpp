#include "common/hex/hex_land.hpp"

#include <algorithm>

#include "common/hex/hex_noise.hpp"

namespace redoubt {
namespace {

using Form = HexRecipe::Form;

int hexagon_radius(const HexRecipe& recipe) {
  return (std::min(recipe.columns, recipe.rows) - 2) / 2;
}

/// Just enough for a disc to hold so many tiles.
int radius_for(int tiles) {
  int radius = Spot::kTile;
  while (radius * radius * 314 < tiles * Spot::kTile * Spot::kRow * 100) ++radius;
  return radius;
}

/// The lie of the land in one form, as a distance from the sea at any spot.
class Shoreline {
 public:
  Shoreline(const HexRecipe& recipe, int home_size, Random& random)
      : recipe_(recipe),
        grid_(recipe.columns, recipe.rows),
        far_{recipe.columns * Spot::kTile - Spot::kTile / 2, (recipe.rows - 1) * Spot::kRow},
        middle_{far_.x / 2, far_.y / 2},
        span_(std::min(far_.x, far_.y)),
        home_radius_(radius_for(home_size)),
        bays_(random, 4 * Spot::kTile + span_ / 10),
        lakes_(random, 6 * Spot::kTile + span_ / 10),
        drift_x_(random, span_ / 3),
        drift_y_(random, span_ / 3) {
    if (recipe.form == Form::kHexagon) {
      settle_corners(random);
    } else {
      settle_ring(random);
    }
  }

  const std::vector<PlaceId>& homes() const { return homes_; }

  int inland(PlaceId tile) const {
    const Spot spot = spot_of(grid_, tile);
    const int bay = bays_.at(spot);
    int depth = (lakes_.at(spot) + lake_level()) / 5;
    if (recipe_.form == Form::kHexagon) depth = std::min(depth, inside_hexagon(spot, bay));
    if (recipe_.form == Form::kContinents) depth = on_continents(spot, bay, depth);
    for (const PlaceId home : homes_) {
      const int away = (spot - spot_of(grid_, home)).length();
      depth = std::max(depth, home_radius_ + Spot::kTile / 2 + bay / 48 - away);
    }
    const bool is_rim = std::ranges::count(grid_.neighbours(tile), kNowhere) > 0;
    return is_rim && recipe_.form != Form::kRectangle ? std::min(depth, 0) : depth;
  }

 private:
  int lake_level() const { return recipe_.form == Form::kRectangle ? 380 : 520; }

  void settle_corners(Random& random) {
    const int reach = hexagon_radius(recipe_) * Spot::kTile - home_radius_ - span_ / 40;
    const int first = static_cast<int>(random.below(6));
    for (int faction = 0; faction < recipe_.factions; ++faction) {
      const int corner = first + faction * 6 / recipe_.factions;
      homes_.push_back(tile_near(grid_, middle_ + on_ellipse({reach, reach}, corner * 60)));
    }
  }

  /// Each home is the heart of a continent. Where there is room, others lie between and amid them.
  void settle_ring(Random& random) {
    const bool is_roomy = grid_.size() >= 1000;
    const int stride = is_roomy && recipe_.factions == 2 ? 2 : 1;
    const int count = recipe_.factions * stride;
    const int margin = home_radius_ + Spot::kTile / 2;
    const Spot radii{std::min(middle_.x * 7 / 10, middle_.x - margin),
                     std::min(middle_.y * 7 / 10, middle_.y - margin)};
    const int first = static_cast<int>(random.below(360));
    for (int site = 0; site < count; ++site) {
      const PlaceId tile =
          tile_near(grid_, middle_ + on_ellipse(radii, first + site * 360 / count));
      if (site % stride == 0) homes_.push_back(tile);
      hearts_.push_back(drifted(spot_of(grid_, tile)));
    }
    for (std::size_t site = 0; site < hearts_.size(); ++site) {
      bridges_.emplace_back(hearts_[site], hearts_[(site + 1) % hearts_.size()]);
    }
    if (grid_.size() < 2000) return;
    for (const Spot heart : hearts_) bridges_.emplace_back(heart, drifted(middle_));
    hearts_.push_back(drifted(middle_));
  }

  /// Bends what would be straight: straits, and the land bridges across them.
  Spot drifted(Spot spot) const {
    return spot + Spot{drift_x_.at(spot) * span_ / 6000, drift_y_.at(spot) * span_ / 6000};
  }

  int inside_hexagon(Spot spot, int bay) const {
    const int across = std::abs(spot.x - middle_.x) * Spot::kRow / Spot::kTile;
    const int down = std::abs(spot.y - middle_.y);
    const int out = std::max(down, across + down / 2);
    const int swing = Spot::kTile + span_ / 25;
    return hexagon_radius(recipe_) * Spot::kRow + 4 - out + (bay - 400) * swing / Noise::kMost;
  }

  int on_continents(Spot spot, int bay, int from_lakes) const {
    const Spot bent = drifted(spot);
    int nearest = far_.x + far_.y;
    int second = nearest;
    for (const Spot heart : hearts_) {
      const int away = (bent - heart).length();
      second = std::min(second, std::max(nearest, away));
      nearest = std::min(nearest, away);
    }
    const int from_strait = (second - nearest) / 2 - span_ / 50 - 12;
    const int across = std::min(spot.x, far_.x - spot.x);
    const int down = std::min(spot.y, far_.y - spot.y);
    const int from_rim = std::min({across, down, (across + down) * 2 / 3 - span_ / 16});
    const int swing = Spot::kTile + span_ / 10;
    int depth = std::min({from_lakes, from_strait + bay * swing / (2 * Noise::kMost),
                          from_rim - span_ / 30 - 8 + bay * swing / Noise::kMost});
    for (const auto& [from, to] : bridges_) {
      const int width = Spot::kTile + 6 + span_ / 120 + bay / 120;
      depth = std::max(depth, width - distance_to_segment(bent, from, to));
    }
    return depth;
  }

  const HexRecipe& recipe_;
  HexGrid grid_;
  Spot far_;
  Spot middle_;
  int span_;
  int home_radius_;
  Noise bays_;
  Noise lakes_;
  Noise drift_x_;
  Noise drift_y_;
  std::vector<PlaceId> homes_;
  std::vector<Spot> hearts_;
  std::vector<std::pair<Spot, Spot>> bridges_;
};

}  // namespace

int expected_land(const HexRecipe& recipe) {
  const int radius = hexagon_radius(recipe);
  const int inner = (recipe.columns - 2) * (recipe.rows - 2);
  if (recipe.form == Form::kHexagon) return radius * radius * 5 / 2;
  return recipe.form == Form::kContinents ? inner * 55 / 100 : inner * 9 / 10;
}

HexLand raise_land(const HexRecipe& recipe, int home_size, Random& random) {
  const Shoreline shoreline(recipe, home_size, random);
  HexLand land{{}, shoreline.homes()};
  const HexGrid grid(recipe.columns, recipe.rows);
  land.inland.reserve(grid.size());
  for (const PlaceId tile : grid.tiles()) land.inland.push_back(shoreline.inland(tile));
  random.shuffle(land.homes);
  return land;
}

std::vector<PlaceId> straight_coasts(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain,
                                     int length) {
  const auto is = [&](bool water, Hex hex) {
    const PlaceId tile = grid.tile_at(hex);
    return tile != kNowhere && (terrain[tile] == Terrain::kWater) == water;
  };
  std::vector<PlaceId> found;
  for (const PlaceId tile : grid.tiles()) {
    if (terrain[tile] == Terrain::kWater) continue;
    for (std::size_t side = 0; side < 6; ++side) {
      const Hex along = kHexDirections[side];
      const Hex seaward = kHexDirections[(side + 1) % 6];
      const auto is_coast = [&](Hex hex) { return is(true, hex + seaward) && is(false, hex); };
      Hex hex = grid.hex_of(tile);
      if (!is_coast(hex) || is_coast(hex - along)) continue;
      for (int run = 1; is_coast(hex); hex = hex + along, ++run) {
        if (run % length == 0) found.push_back(grid.tile_at(hex - along * (length / 2) + seaward));
      }
    }
  }
  return found;
}

}  // namespace redoubt
