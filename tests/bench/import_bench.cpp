// Importing a drawing and loading it as a board, up to the limit of 20,000 places.
#include <random>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "common/board/board_file.hpp"
#include "common/board/traced_places.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

constexpr int kColumns = 125;
constexpr int kCornersInSide = 8;

/// The same for the same arguments, and from -1 to 1 each way.
Point scatter(int x, int y) {
  std::minstd_rand random(static_cast<unsigned>(x) * 73'856'093U ^
                          static_cast<unsigned>(y) * 19'349'663U);
  random.discard(2);
  std::uniform_real_distribution<double> share(-1, 1);
  return {share(random), share(random)};
}

/// A point on a ragged side of an uneven mesh of about 100, counted in steps along the sides.
Point mesh_point(int x, int y) {
  const auto knot = [](int column, int row) {
    return Point{100.0 * column, 100.0 * row} + scatter(column, row) * 25;
  };
  const Point from = knot(x / kCornersInSide, y / kCornersInSide);
  const Point to =
      knot((x + kCornersInSide - 1) / kCornersInSide, (y + kCornersInSide - 1) / kCornersInSide);
  const double along =
      static_cast<double>(x % kCornersInSide + y % kCornersInSide) / kCornersInSide;
  return from + (to - from) * along + scatter(x, y) * 2;
}

/// Each place is traced by itself, with a hand that strays by up to `shake`.
std::string uneven_drawing(int places, double shake) {
  std::string svg = "<svg>\n";
  for (int place = 0; place < places; ++place) {
    int x = place % kColumns * kCornersInSide;
    int y = place / kColumns * kCornersInSide;
    svg += fmt::format("<path id='Shire {}' d='M", place);
    int corner = 0;
    for (const auto& [right, down] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
      for (int step = 0; step < kCornersInSide; ++step, x += right, y += down) {
        const Point at = mesh_point(x, y) + scatter(place, ++corner) * shake;
        svg += fmt::format("{:.2f},{:.2f} ", at.x, at.y);
      }
    }
    svg += "z'/>\n";
  }
  return svg + "</svg>";
}

void finish(benchmark::State& state, int link_ends) {
  const auto places = static_cast<int>(state.range(0));
  if (link_ends != 2 * (2 * places - kColumns - places / kColumns)) {
    state.SkipWithError("The neighbours are wrong.");
  }
  state.SetComplexityN(places);
}

void import_drawing(benchmark::State& state, double shake) {
  const std::string svg = uneven_drawing(static_cast<int>(state.range(0)), shake);
  int ends = 0;
  while (state.KeepRunning()) {
    Findings findings;
    const TracedPlaces traced = trace_places(Drawing(svg, "map.svg", findings), {}, findings);
    check_names(traced, findings);
    ends = 0;
    for (const auto& next : traced.borders.neighbours) ends += static_cast<int>(next.size());
  }
  finish(state, ends);
}

void load_drawn_board(benchmark::State& state, double shake) {
  const ScratchFolder folder;
  folder.write("map.svg", uneven_drawing(static_cast<int>(state.range(0)), shake));
  const auto sheet = folder.write("map.toml", "");
  int ends = 0;
  while (state.KeepRunning()) {
    const pb::Board board = load_board(sheet);
    ends = 0;
    for (const pb::BoardPlace& place : board.places()) ends += place.links_size();
  }
  finish(state, ends);
}

void doubling_sizes(benchmark::internal::Benchmark* bench) {
  for (std::size_t places = 1250; places <= kMostPlaces; places *= 2) {
    bench->Arg(static_cast<int>(places));
  }
  bench->Unit(benchmark::kMillisecond)->Complexity();
}

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK_CAPTURE(import_drawing, exact, 0.0)->Apply(doubling_sizes);
BENCHMARK_CAPTURE(import_drawing, by_hand, 1.5)->Apply(doubling_sizes);
BENCHMARK_CAPTURE(load_drawn_board, by_hand, 1.5)->Apply(doubling_sizes);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace redoubt
