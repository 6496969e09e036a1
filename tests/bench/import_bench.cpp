// Importing a drawing and loading it as a board, up to the limit of 20,000 places.

#include <benchmark/benchmark.h>

#include "common/board/board_file.hpp"
#include "common/board/traced_places.hpp"
#include "tests/common/board/uneven_drawing.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

void finish(benchmark::State& state, int link_ends) {
  const auto places = static_cast<int>(state.range(0));
  state.counters["surplus_borders"] = link_ends / 2.0 - uneven_borders(places);
  state.SetComplexityN(places);
}

void import_drawing(benchmark::State& state, double shake) {
  const std::string svg = uneven_drawing(static_cast<int>(state.range(0)), shake);
  int ends = 0;
  while (state.KeepRunning()) {
    Findings findings;
    const TracedPlaces traced = trace_places(Drawing(svg, "map.svg", findings), {}, findings);
    distinct_names(traced, findings);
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
