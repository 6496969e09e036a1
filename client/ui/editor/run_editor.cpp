#include "client/ui/editor/run_editor.hpp"

#include <csignal>
#include <cstdio>

#include <fmt/core.h>

#include "client/ui/editor/editor_screen.hpp"
#include "client/ui/kit/display.hpp"
#include "client/ui/kit/window.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

void edit_in_window(MapDocument document, const std::optional<std::string>& landmarks) {
  const Desktop desktop;
  Ui ui(desktop.scale());
  EventLoop loop;
  EditorScreen screen(ui, std::move(document));
  bool is_stopped = false;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    loop.on_signal(signal, [&] {
      is_stopped = true;
      ui.redraw();
    });
  }
  WindowOptions window{.landmarks = landmarks, .on_close = [&] { screen.ask_to_close(); }};
  window.width = static_cast<unsigned>(ui.px(static_cast<float>(window.width)));
  window.height = static_cast<unsigned>(ui.px(static_cast<float>(window.height)));
  run_window(ui, loop, window, [&] { return !is_stopped && screen.draw(); });
  if (is_stopped && screen.document().has_unsaved_work()) {
    fmt::print(stderr, "The unsaved map is kept as {}.\n", screen.document().rescue().string());
  }
}

}  // namespace

int run_editor(int argc, const char* const* argv) {
  std::string board;
  std::string game;
  std::optional<std::string> landmarks;
  CommandLine command_line("redoubt-editor", "The window of `redoubt-map edit`.",
                           "  redoubt-editor boards/wilds", [&] {
                             edit_in_window(MapDocument::open_or_begin(board, game), landmarks);
                             return kSucceeded;
                           });
  Arguments arguments = command_line.arguments();
  arguments.required("BOARD", board, "The board, which need not exist yet");
  arguments.text("--game", game, "The game that a new board is for");
  arguments.text("--landmarks", landmarks, "FILE",
                 "Keep a list there of what is on screen, for programs that drive the editor");
  return command_line.run(argc, argv);
}

}  // namespace redoubt
