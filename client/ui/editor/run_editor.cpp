#include "client/ui/editor/run_editor.hpp"

#include <cstdio>

#include <fmt/core.h>

#include "client/platform/desktop/desktop_platform.hpp"
#include "client/platform/desktop/display.hpp"
#include "client/platform/desktop/profile.hpp"
#include "client/platform/desktop/window.hpp"
#include "client/ui/editor/editor_screen.hpp"
#include "client/ui/kit/ui_application.hpp"
#include "common/cli/command_line.hpp"
#include "common/system/child_process.hpp"

namespace redoubt {
namespace {

void edit_in_window(MapDocument document, const std::optional<std::string>& landmarks) {
  const Desktop desktop;
  DesktopPlatform platform;
  Ui ui(platform, desktop.scale());
  if (landmarks) ui.keep_landmarks();
  EventLoop loop;
  EditorScreen screen(ui, std::move(document),
                      ProfilePaths::from(process_variables()).local_boards());
  bool is_stopped = false;
  on_stop_request(loop, [&] {
    is_stopped = true;
    ui.redraw();
  });
  UiApplication application(
      ui, {[&] { return !is_stopped && screen.draw(); }, [&] { screen.ask_to_close(); }});
  WindowOptions window{.icon = ui.art().window_icon(), .landmarks = landmarks};
  window.width = static_cast<unsigned>(ui.px(static_cast<float>(window.width)));
  window.height = static_cast<unsigned>(ui.px(static_cast<float>(window.height)));
  run_window(application, loop, window);
  if (is_stopped && screen.document().has_unsaved_work()) {
    fmt::print(stderr, "The unsaved map is kept as {}.\n",
               screen.document().save_recovery_copy().string());
  }
}

}  // namespace

int run_editor(int argc, const char* const* argv) {
  std::string board;
  std::string game;
  std::optional<std::string> landmarks;
  CommandLine command_line("redoubt-editor", "The window of `redoubt-map edit`.",
                           "  redoubt-editor\n  redoubt-editor boards/wilds", [&] {
                             edit_in_window(board.empty() ? MapDocument::begin(game)
                                                          : MapDocument::open_or_begin(board, game),
                                            landmarks);
                             return kSucceeded;
                           });
  Arguments arguments = command_line.arguments();
  arguments.text("BOARD", board, "The board, which need not exist yet");
  arguments.text("--game", game, "The game that a new board is for");
  arguments.text("--landmarks", landmarks, "FILE",
                 "Keep a list there of what is on screen, for programs that drive the editor");
  return command_line.run(argc, argv);
}

}  // namespace redoubt
