#include "common/hex/hex_generator.hpp"

#include <deque>
#include <map>
#include <set>
#include <span>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/base/random.hpp"
#include "tests/support/errors.hpp"

namespace redoubt {
namespace {

using Form = HexRecipe::Form;
using testing::HasSubstr;

/// Checks a map against its recipe, with none of the generator's own code.
class Promises {
 public:
  explicit Promises(const HexRecipe& recipe)
      : recipe_(recipe), map_(generate_hex_map(recipe)), members_(map_.region_names.size()) {
    for (const PlaceId tile : map_.grid.tiles()) {
      members_[map_.regions[tile]].push_back(tile);
      land_ += is_passable(map_.terrain[tile]) ? 1 : 0;
    }
  }

  void expect_sound_regions() const {
    for (const PlaceId tile : map_.grid.tiles()) {
      ASSERT_EQ(map_.regions[tile] != RegionId{}, is_passable(map_.terrain[tile]));
    }
    for (const RegionId region : members_.ids()) {
      if (region == RegionId{}) continue;
      const auto& tiles = members_[region];
      ASSERT_GE(std::ssize(tiles), recipe_.least_region);
      ASSERT_LE(std::ssize(tiles), recipe_.most_region);
      const auto is_in = [&](PlaceId tile) {
        return tile != kNowhere && map_.regions[tile] == region;
      };
      const auto steps = walk(tiles[0], is_in);
      for (const PlaceId tile : tiles) {
        ASSERT_GE(steps[tile], 0) << "split";
        const auto round = map_.grid.neighbours(tile);
        bool is_broad = false;
        for (std::size_t i = 0; i < 6; ++i)
          is_broad |= is_in(round[i]) && is_in(round[(i + 1) % 6]);
        ASSERT_TRUE(is_broad) << "a snake at " << map_.grid.name_of(tile);
      }
    }
  }

  void expect_sayable_names() const {
    EXPECT_EQ(std::set(map_.region_names.begin(), map_.region_names.end()).size(), members_.size());
    for (const std::string& name : std::span(map_.region_names).subspan(1)) {
      ASSERT_GE(name.size(), 3);
      for (std::size_t at = 0; at + 5 <= name.size(); ++at) {
        EXPECT_NE(name.substr(at, 5).find_first_of("AEIOUaeiouy"), name.npos) << name;
      }
    }
  }

  void expect_crooked_coasts() const {
    const auto is = [&](Hex hex, bool water) {
      const PlaceId tile = map_.grid.tile_at(hex);
      return tile != kNowhere && (map_.terrain[tile] == Terrain::kWater) == water;
    };
    for (const PlaceId tile : map_.grid.tiles()) {
      for (std::size_t way = 0; way < 6; ++way) {
        int run = 0;
        for (Hex hex = map_.grid.hex_of(tile);
             is(hex, false) && is(hex + kHexDirections[(way + 1) % 6], true);
             hex = hex + kHexDirections[way]) {
          ++run;
        }
        ASSERT_LE(run, 6) << "a straight coast at " << map_.grid.name_of(tile);
      }
    }
  }

  void expect_deposits_everywhere() const {
    std::set<RegionId> endowed;
    std::set<PlaceId> tiles;
    for (const auto& deposit : map_.deposits) {
      endowed.insert(map_.regions[deposit.tile]);
      EXPECT_TRUE(tiles.empty() || *tiles.rbegin() < deposit.tile);
      tiles.insert(deposit.tile);
    }
    EXPECT_FALSE(endowed.contains(RegionId{}));
    EXPECT_EQ(endowed.size(), members_.size() - 1);
  }

  void expect_equal_homes() const {
    ASSERT_EQ(std::ssize(map_.starts), recipe_.factions);
    std::set<RegionId> homes;
    for (const auto& start : map_.starts) {
      EXPECT_EQ(start.kind, "centre");
      EXPECT_EQ(index_of(start.faction), homes.size());
      ASSERT_TRUE(homes.insert(map_.regions[start.tile]).second);
      auto worth = worth_of(map_.regions[start.tile]);
      EXPECT_EQ(worth, worth_of(map_.regions[map_.starts[0].tile]));
      for (const std::string& kind : recipe_.deposit_kinds) EXPECT_EQ(worth[kind], 1);
      EXPECT_EQ(worth["hidden"], 1);
    }
    EXPECT_GT(members_.size() - 1, homes.size());
  }

  void expect_fair_reach() const {
    std::vector<IdVector<PlaceId, int>> steps;
    for (const auto& start : map_.starts) {
      steps.push_back(walk(start.tile, [&](PlaceId to) { return is_passable(map_.terrain[to]); }));
      for (const auto& rival : map_.starts) {
        if (&rival == &start) continue;
        EXPECT_GE(steps.back()[rival.tile], std::sqrt(land_ / 3.0 / recipe_.factions));
      }
    }
    std::vector<double> shares(steps.size());
    for (const PlaceId tile : map_.grid.tiles()) {
      if (!is_passable(map_.terrain[tile])) continue;
      std::map<int, std::vector<std::size_t>> by_steps;
      for (std::size_t i = 0; i < steps.size(); ++i) by_steps[steps[i][tile]].push_back(i);
      const auto& [fewest, nearest] = *by_steps.begin();
      ASSERT_GE(fewest, 0) << "no way to " << map_.grid.name_of(tile);
      for (const std::size_t i : nearest) shares[i] += 1 / static_cast<double>(nearest.size());
    }
    EXPECT_LE(std::ranges::max(shares), 2.001 * std::ranges::min(shares));
  }

  void expect_its_shape() const {
    const HexGrid& grid = map_.grid;
    if (recipe_.form == Form::kRectangle) {
      EXPECT_GT(land_ * 2, grid.size());
      return;
    }
    for (const PlaceId tile : grid.tiles()) {
      if (!is_passable(map_.terrain[tile])) continue;
      ASSERT_THAT(grid.neighbours(tile), testing::Not(testing::Contains(kNowhere)));
    }
    if (recipe_.form != Form::kHexagon) return;
    const double radius = std::min(grid.columns(), grid.rows()) / 2.0 - 1;
    std::set<long> corners;
    for (const auto& start : map_.starts) {
      const Point out = (grid.centre(start.tile) - grid.extent() * 0.5) * (1.0 / grid.kTileWidth);
      const double sixths = std::atan2(out.y, out.x) * 3 / M_PI + 6;
      EXPECT_LT(std::abs(sixths - std::round(sixths)), 0.25);
      EXPECT_GT(length(out), radius * 0.9 - std::sqrt(recipe_.most_region / 3.0) - 1);
      EXPECT_TRUE(corners.insert(std::lround(sixths) % 6).second);
    }
  }

 private:
  /// -1 where there is no way.
  template <class MayEnter>
  IdVector<PlaceId, int> walk(PlaceId from, MayEnter may_enter) const {
    IdVector<PlaceId, int> steps(map_.grid.size(), -1);
    steps[from] = 0;
    for (std::deque queue{from}; !queue.empty(); queue.pop_front()) {
      for (const PlaceId next : map_.grid.neighbours(queue.front())) {
        if (next == kNowhere || steps[next] >= 0 || !may_enter(next)) continue;
        steps[next] = steps[queue.front()] + 1;
        queue.push_back(next);
      }
    }
    return steps;
  }

  std::map<std::string, int> worth_of(RegionId region) const {
    std::map<std::string, int> worth;
    for (const PlaceId tile : members_[region]) {
      ++worth[std::string(kTerrainKeys[index_of(map_.terrain[tile])])];
    }
    for (const auto& deposit : map_.deposits) {
      if (map_.regions[deposit.tile] == region)
        ++worth[deposit.is_hidden ? "hidden" : deposit.kind];
    }
    return worth;
  }

  HexRecipe recipe_;
  HexMap map_;
  IdVector<RegionId, std::vector<PlaceId>> members_;
  int land_ = 0;
};

/// Every other one has the usual size and regions. The rest are drawn from all that is allowed.
HexRecipe recipe_for(int seed) {
  HexRecipe recipe{.form = static_cast<Form>(seed % 3),
                   .factions = 2 + seed % 5,
                   .seed = static_cast<std::uint64_t>(seed)};
  Random random(recipe.seed);
  const auto between = [&](int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::size_t>(most - least) + 1));
  };
  while (seed % 2 == 1) {
    recipe.columns = between(16, seed % 49 == 0 ? 100 : 48);
    recipe.rows = between(16, seed % 49 == 0 ? 100 : 48);
    recipe.least_region = between(7, 40);
    recipe.most_region = between(11, 120);
    recipe.raggedness = between(0, 100);
    if (error_of([&] { check_recipe(recipe); }) == "(no error)") break;
  }
  return recipe;
}

class TwentyFiveSeeds : public testing::TestWithParam<int> {};

TEST_P(TwentyFiveSeeds, MakeMapsThatKeepEveryPromise) {
  for (int seed = GetParam(); seed < GetParam() + 25; ++seed) {
    const HexRecipe recipe = recipe_for(seed);
    SCOPED_TRACE(fmt::format("seed {}: {}x{}, form {}, {} factions, regions {} to {}", seed,
                             recipe.columns, recipe.rows, index_of(recipe.form), recipe.factions,
                             recipe.least_region, recipe.most_region));
    const Promises map(recipe);
    map.expect_sound_regions();
    map.expect_sayable_names();
    map.expect_crooked_coasts();
    map.expect_deposits_everywhere();
    map.expect_equal_homes();
    map.expect_fair_reach();
    map.expect_its_shape();
  }
}

INSTANTIATE_TEST_SUITE_P(OfFiveHundred, TwentyFiveSeeds, testing::Range(0, 500, 25));

TEST(HexGenerator, GivesOneMapForASeedAndAnotherForTheNext) {
  EXPECT_TRUE(generate_hex_map({.seed = 7}) == generate_hex_map({.seed = 7}));
  EXPECT_NE(generate_hex_map({.seed = 7}).terrain, generate_hex_map({.seed = 8}).terrain);
}

TEST(HexGenerator, LaysEveryTerrainInPatches) {
  const HexMap map = generate_hex_map({.columns = 60, .rows = 45, .seed = 3});
  for (const Terrain terrain : IdRange<Terrain>(kTerrainKeys.size())) {
    int tiles = 0;
    int in_company = 0;
    for (const PlaceId tile : map.grid.tiles()) {
      if (map.terrain[tile] != terrain) continue;
      ++tiles;
      in_company += std::ranges::any_of(map.grid.neighbours(tile), [&](PlaceId next) {
        return next != kNowhere && map.terrain[next] == terrain;
      });
    }
    EXPECT_GT(tiles, 20) << kTerrainKeys[index_of(terrain)];
    EXPECT_GT(in_company, tiles * 2 / 3) << kTerrainKeys[index_of(terrain)];
  }
}

TEST(HexGenerator, MakesBordersLongerAsRaggednessRises) {
  const auto border_length = [](int raggedness) {
    const HexMap map = generate_hex_map(
        {.columns = 60, .rows = 45, .form = Form::kRectangle, .raggedness = raggedness});
    std::ptrdiff_t sides = 0;
    for (const PlaceId tile : map.grid.tiles()) {
      sides += std::ranges::count_if(map.grid.neighbours(tile), [&](PlaceId next) {
        return next != kNowhere && map.regions[next] != map.regions[tile];
      });
    }
    return sides;
  };
  EXPECT_GT(border_length(100), border_length(0) * 11 / 10);
}

TEST(HexGenerator, SaysWhatIsWrongWithARecipe) {
  const auto refusal = [](const HexRecipe& recipe) {
    return error_of([&] { generate_hex_map(recipe); });
  };
  EXPECT_EQ(refusal({.columns = 15}), "The map's width must be from 16 to 141, not 15.");
  EXPECT_THAT(refusal({.factions = 7}), HasSubstr("from 2 to 6"));
  EXPECT_THAT(refusal({.columns = 61}), HasSubstr("twice as long"));
  EXPECT_THAT(refusal({.most_region = 20}), HasSubstr("must be from 27 to 600"));
  EXPECT_THAT(refusal({.columns = 16, .rows = 16, .factions = 6}), HasSubstr("too small for 6"));
}

}  // namespace
}  // namespace redoubt
