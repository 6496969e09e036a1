// The client's own work for one frame of a real match: input, layout, and the draw lists of the
// board and every panel. Rasterising is left out.
#include <csignal>

#include <benchmark/benchmark.h>

#include "client/platform/desktop/desktop_platform.hpp"
#include "client/ui/board/board_pane.hpp"
#include "client/ui/match/match_screen.hpp"
#include "common/board/globe_sheet.hpp"
#include "tests/client/ui/settled_galaxy.hpp"
#include "tests/client/ui/settled_map.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {
namespace {

/// The first seat is left open.
ServerUrl open_match(const TestServer& server, const std::string& game,
                     const std::map<std::string, std::int64_t>& settings, std::uint32_t seats = 4,
                     const std::string& board = "") {
  pb::ClientFrame frame;
  pb::Create& create = *frame.mutable_create();
  create.set_token(to_hex(random_digest()));
  create.set_game(game);
  create.set_board(board);
  create.mutable_settings()->insert(settings.begin(), settings.end());
  for (std::uint32_t seat = 1; seat < seats; ++seat) (*create.mutable_bots())[seat] = "simple";
  RawClient client(server.url());
  client.hello();
  const pb::ServerFrame answer = client.ask(frame);
  if (!answer.has_created()) throw std::runtime_error(answer.ShortDebugString());
  return server.url().with_match(answer.created().code());
}

/// Plays suggestions until that decision, and leaves its suggestion in the draft.
void play_until(EventLoop& loop, SeatLink& seat, std::uint32_t round, std::string_view decision) {
  Planner& planner = seat.planner();
  while (true) {
    loop.run_until([&] { return planner.is_preview_current() && !planner.is_answered(); },
                   kPatience);
    planner.suggest();
    loop.run_until([&] { return !planner.is_suggesting() && planner.is_preview_current(); },
                   kPatience);
    const Status& status = seat.view().status;
    if (status.round == round &&
        seat.catalogue().decisions(static_cast<int>(status.waiting.at(0).kind)).key() == decision)
      return;
    planner.submit();
    loop.run_until([&] { return !planner.is_submitting(); }, kPatience);
  }
}

/// The arguments are the window's height and the wheel's notches of zoom.
void measure_screen(benchmark::State& state, MatchLink& link) {
  DesktopPlatform platform;
  Ui ui(platform, 1);
  const MatchPreferences preferences;
  MatchScreen screen(ui, link, preferences);
  const auto height = static_cast<float>(state.range(0));
  double seconds = 0;
  const auto draw = [&] {
    ui.begin_frame({height * 16 / 9, height}, seconds += 1.0 / 60);
    screen.draw();
    return ui.end_frame().TotalVtxCount;
  };
  ImGui::GetIO().MousePos = {height * 0.7F, height / 2};
  for (int frame = 0; frame < 200; ++frame) {
    ImGui::GetIO().MouseWheel = frame == 5 ? static_cast<float>(state.range(1)) : 0;
    draw();
  }

  for ([[maybe_unused]] const auto each : state) state.counters["vertices"] = draw();
  const auto on_board = [&](const PieceView& piece) {
    return std::cmp_less(index_of(piece.place), link.seat().board()->places_size());
  };
  state.counters["pieces"] =
      static_cast<double>(std::ranges::count_if(link.seat().view().pieces, on_board));
}

/// With no fog, so that every piece is drawn.
void match_frame(benchmark::State& state) {
  const TestServer server;
  EventLoop loop;
  Boards boards;
  MatchLink link(loop, open_match(server, "invasion", {{"fog", 0}}), Credentials::fresh("Player"),
                 boards);
  play_until(loop, link.seat(), 3, "move");
  measure_screen(state, link);
}

/// The first turn on an open map of 10,000 tiles.
void hex_match_frame(benchmark::State& state) {
  const TestServer server;
  EventLoop loop;
  Boards boards;
  const ServerUrl match =
      open_match(server, "frontier",
                 {{"factions", 4}, {"columns", 100}, {"rows", 100}, {"open_map", 1}, {"seed", 7}});
  MatchLink link(loop, match, Credentials::fresh("Player"), boards);
  loop.run_until([&] { return link.seat().board() && link.seat().planner().is_preview_current(); },
                 kPatience);
  measure_screen(state, link);
}

/// The board and the minimap alone, at 1920x1080, on a map far busier than a match leaves one. The
/// arguments are its side in tiles, and a tile's width in pixels or 0 for the whole map.
void settled_map_frame(benchmark::State& state) {
  const ImVec2 window{1920, 1080};
  const auto side = static_cast<int>(state.range(0));
  SettledMap map(side, side);
  map.look(window, static_cast<double>(state.range(1)));
  DesktopPlatform platform;
  Ui ui(platform, 1);
  const auto draw = [&] {
    ui.begin_frame(window, ui.now() + 1.0 / 60);
    map.paint(ui);
    draw_minimap(ui, map.camera, map.painter, map.legend, map.view, 1);
    return ui.end_frame().TotalVtxCount;
  };
  draw();
  for ([[maybe_unused]] const auto each : state) state.counters["vertices"] = draw();
  state.counters["pieces"] = static_cast<double>(map.view.pieces.size());
  state.counters["tiles_shown"] =
      static_cast<double>(map.geometry.places_in(map.camera.visible()).size());
}

/// The first turn of twelve empires among 4,000 stars.
struct GalaxyMatch {
  static constexpr std::uint32_t kEmpires = 12;

  GalaxyMatch() {
    loop.run_until(
        [&] { return link.seat().board() && link.seat().planner().is_preview_current(); },
        kPatience);
  }

  TestServer server;
  EventLoop loop;
  Boards boards;
  MatchLink link{
      loop,
      open_match(server, "starfall",
                 {{"empires", kEmpires}, {"width", 800}, {"height", 800}, {"seed", 7}}, kEmpires),
      Credentials::fresh("Player"), boards};
};

void galaxy_match_frame(benchmark::State& state) {
  GalaxyMatch match;
  measure_screen(state, match.link);
}

/// The board and the minimap alone, at 1920x1080, with far more colonies and fleets than one seat
/// ever sees. The argument is the wheel's notches of zoom, from the whole galaxy.
void settled_galaxy_frame(benchmark::State& state) {
  GalaxyMatch match;
  SeatLink& seat = match.link.seat();
  const BoardGeometry geometry(*seat.board());
  const Legend legend(seat.catalogue());
  const View view = settled_galaxy(geometry, GalaxyMatch::kEmpires);
  PieceSprites sprites(geometry);
  sprites.show(view.pieces);
  SelectionController selection(seat.planner(), seat.catalogue());
  DesktopPlatform platform;
  Ui ui(platform, 1);
  BoardPane board(ui, geometry);
  const ImVec2 window{1920, 1080};
  const auto draw = [&] {
    ui.begin_frame(window, ui.now() + 1.0 / 60);
    board.read_input({{}, window}, sprites, selection, true, true, 1.0 / 60);
    sprites.resize(board.sprite_radius());
    board.draw({seat, legend, geometry, view, sprites, &selection}, {}, true);
    return ui.end_frame().TotalVtxCount;
  };
  ImGui::GetIO().MousePos = window * 0.5F;
  for (int frame = 0; frame < 100; ++frame) {
    ImGui::GetIO().MouseWheel = frame == 5 ? static_cast<float>(state.range(0)) : 0;
    draw();
  }

  for ([[maybe_unused]] const auto each : state) state.counters["vertices"] = draw();
  state.counters["stars"] = static_cast<double>(geometry.places().size());
  state.counters["fleets"] = static_cast<double>(view.pieces.size());
}

/// The twentieth round of twelve seats on a globe of 10,242 tiles, with no fog.
void globe_match_frame(benchmark::State& state) {
  const ScratchFolder data;
  data.write("boards/orb.toml", globe_sheet_text(generate_globe(10'000, 1), "Orb", "conquest"));
  TestServer server;
  server.stop(SIGTERM);
  std::filesystem::copy(data.path(), server.data_dir(), std::filesystem::copy_options::recursive);
  server.start();
  EventLoop loop;
  Boards boards;
  MatchLink link(loop, open_match(server, "conquest", {{"players", 12}, {"fog", 0}}, 12, "orb"),
                 Credentials::fresh("Player"), boards);
  play_until(loop, link.seat(), 20, "orders");
  measure_screen(state, link);
}

void lay_out_a_grid(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  const pb::Board board = grid_board({side, side});
  for ([[maybe_unused]] const auto each : state) benchmark::DoNotOptimize(BoardGeometry(board));
}

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(hex_match_frame)
    ->ArgNames({"height", "zoom"})
    ->ArgsProduct({{1080}, {-20, -3, 0, 3}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(300);

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(settled_map_frame)
    ->ArgNames({"side", "tile"})
    ->ArgsProduct({{45, 100}, {0, 22, 32, 48, 96}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(300);

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(galaxy_match_frame)
    ->ArgNames({"height", "zoom"})
    ->ArgsProduct({{1080}, {-20, -6, 0}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(300);

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(settled_galaxy_frame)
    ->ArgNames({"zoom"})
    ->ArgsProduct({{0, 2, 4, 6, 12}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(300);

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(globe_match_frame)
    ->ArgNames({"height", "zoom"})
    ->ArgsProduct({{1080}, {-20, -4, -2, 0}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(300);

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(lay_out_a_grid)->Arg(141)->Unit(benchmark::kMillisecond);

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): the library's own registry.
BENCHMARK(match_frame)
    ->ArgNames({"height", "zoom"})
    ->ArgsProduct({{720, 1080}, {0, 3}})
    ->Unit(benchmark::kMillisecond)
    ->Iterations(2000);

}  // namespace
}  // namespace redoubt
