#include <cstdlib>

#include "tests/server/games/fog_readings.hpp"
#include "tests/support/match/spies.hpp"

namespace redoubt {
namespace {

std::int64_t spy_place(const Save& save, std::size_t seat) {
  return save.table("pieces").cell(seat, 2, 0, spies::kRing);
}

std::int64_t ring_distance(std::int64_t from, std::int64_t to) {
  return std::min(std::abs(from - to), spies::kRing - std::abs(from - to));
}

}  // namespace

std::optional<Disguise> disguise_spies(const Ruleset& /*ruleset*/, const Save& save, Seat viewer,
                                       const Submission& list, Random& random) {
  const std::size_t spy = random.below(spies::kSeats);
  // Near any other spy, not only the viewer's, since a meeting scores in public.
  const auto is_noticed = [spy](const Save& state) {
    for (std::size_t other = 0; other < spies::kSeats; ++other) {
      if (other != spy && ring_distance(spy_place(state, spy), spy_place(state, other)) <= 1)
        return true;
    }
    return false;
  };
  Disguise disguise{"a spy moved", save, list.commands,
                    [is_noticed](const Save& real, const Save& twin) {
                      return is_noticed(real) || is_noticed(twin);
                    }};
  Table& pieces = disguise.save.tables["pieces"];
  pieces.cells[spy * pieces.width + 2] = (spy_place(save, spy) + 1) % spies::kRing;
  if (spy == index_of(viewer) || disguise.is_uncovered(save, disguise.save)) return std::nullopt;
  return disguise;
}

}  // namespace redoubt
