#include "server/rules/hex_sight.hpp"

#include <algorithm>
#include <array>

namespace redoubt {
namespace {

/// The tiles from the origin to `target`, without the origin. `lean` is 1 or -1, and chooses the
/// side where the line runs between two tiles. It leans the same way whichever end the line starts
/// from, which makes sight mutual.
std::vector<Hex> line_to(Hex target, int lean) {
  constexpr int kFineness = 64;
  const int steps = target.length();
  std::vector<Hex> line;
  line.reserve(static_cast<std::size_t>(steps));
  Hex at;
  for (int step = 1; step <= steps; ++step) {
    const Hex point = target * (step * kFineness) + Hex{lean, 0};
    at = at + std::ranges::min(kHexDirections, {}, [&](Hex direction) {
           const Hex gap = (at + direction) * (steps * kFineness) - point;
           return gap.q * gap.q + gap.q * gap.r + gap.r * gap.r;
         });
    line.push_back(at);
  }
  return line;
}

/// Every line within a range, as a tree in which lines share the steps that they begin with. The
/// steps are in the order of a walk of the tree, so that a stopped view skips all that is behind.
class SightLines {
 public:
  struct Step {
    Hex offset;
    std::size_t depth = 0;  ///< From 1.
    std::size_t past = 0;   ///< The first step that does not lie behind this one.
    bool ends_line = false;
  };

  explicit SightLines(int range) {
    for (int q = -range; q <= range; ++q) {
      for (int r = -range; r <= range; ++r) {
        const Hex target{q, r};
        if (target == Hex{} || target.length() > range) continue;
        add(line_to(target, 1));
        add(line_to(target, -1));
      }
    }
  }

  const std::vector<Step>& steps() const { return steps_; }

 private:
  void add(const std::vector<Hex>& line) {
    std::size_t next = 0;
    std::size_t end = steps_.size();
    for (std::size_t depth = 1; depth <= line.size(); ++depth) {
      const Hex offset = line[depth - 1];
      while (next < end && steps_[next].offset != offset) next = steps_[next].past;
      if (next == end) insert(next, {.offset = offset, .depth = depth, .past = next + 1});
      end = steps_[next++].past;
    }
    steps_[next - 1].ends_line = true;
  }

  void insert(std::size_t at, const Step& added) {
    for (Step& step : steps_) {
      if (step.past > at || (step.past == at && step.depth < added.depth)) ++step.past;
    }
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(at), added);
  }

  std::vector<Step> steps_;
};

const SightLines& lines_within(int range) {
  static const std::vector<SightLines> kByRange = [] {
    std::vector<SightLines> all;
    all.reserve(kMostSightRange + 1);
    for (int each = 0; each <= kMostSightRange; ++each) all.emplace_back(each);
    return all;
  }();
  return kByRange[static_cast<std::size_t>(std::clamp(range, 0, kMostSightRange))];
}

/// A set of terrains as bits.
using Terrains = unsigned;

constexpr Terrains bit_of(Terrain terrain) { return 1U << index_of(terrain); }

constexpr Terrains kOpenGround =
    bit_of(Terrain::kGrass) | bit_of(Terrain::kArid) | bit_of(Terrain::kWater);

/// What a view passes through as it leaves a watcher who stands on `terrain`.
constexpr Terrains clear_from(Terrain terrain) {
  return (kOpenGround | bit_of(terrain)) & ~bit_of(Terrain::kHighMountain);
}

/// What it still passes through once it has crossed `terrain`.
constexpr Terrains clear_after(Terrains clear, Terrain terrain) {
  return terrain == Terrain::kForest ? clear : clear & ~bit_of(Terrain::kForest);
}

template <class Seen, class Stopped>
void look_around(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain, PlaceId watcher,
                 const SightLines& lines, Seen seen, Stopped stopped) {
  const std::vector<SightLines::Step>& steps = lines.steps();
  const Hex origin = grid.hex_of(watcher);
  std::array<Terrains, kMostSightRange + 1> clear_at_depth{clear_from(terrain[watcher])};
  seen(watcher);
  for (std::size_t at = 0; at < steps.size();) {
    const SightLines::Step& step = steps[at];
    const PlaceId tile = grid.tile_at(origin + step.offset);
    const Terrains clear = clear_at_depth[step.depth - 1];
    if (tile != kNowhere && (clear & bit_of(terrain[tile])) != 0) {
      if (step.ends_line) seen(tile);
      clear_at_depth[step.depth] = clear_after(clear, terrain[tile]);
      ++at;
    } else {
      if (tile != kNowhere) stopped(tile);
      at = step.past;
    }
  }
}

}  // namespace

HexSight hex_sight(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain,
                   std::span<const PlaceId> watchers, int range) {
  const SightLines& lines = lines_within(range);
  HexSight sight{.seen = PlaceSet(grid.size()), .learnt = PlaceSet(grid.size())};
  for (const PlaceId watcher : watchers) {
    look_around(
        grid, terrain, watcher, lines, [&](PlaceId tile) { sight.seen.add(tile); },
        [&](PlaceId tile) { sight.learnt.add(tile); });
  }
  sight.learnt -= sight.seen;
  return sight;
}

bool hex_sees(const HexGrid& grid, const IdVector<PlaceId, Terrain>& terrain, PlaceId watcher,
              PlaceId target, int range) {
  const int distance = grid.distance(watcher, target);
  if (distance > std::max(range, 0)) return false;
  bool is_seen = false;
  look_around(
      grid, terrain, watcher, lines_within(distance),
      [&](PlaceId tile) { is_seen = is_seen || tile == target; }, [](PlaceId) {});
  return is_seen;
}

}  // namespace redoubt
