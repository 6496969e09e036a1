#include "client/ui/app/desktop/run_client.hpp"

#include <fmt/core.h>

#include "client/platform/desktop/desktop_device.hpp"
#include "client/platform/desktop/desktop_platform.hpp"
#include "client/platform/desktop/display.hpp"
#include "client/platform/desktop/window.hpp"
#include "client/ui/app/client.hpp"
#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

struct TypedOptions {
  std::optional<std::string> invite;
  std::optional<std::string> server;
  std::optional<std::string> quick;
  std::optional<std::string> board;
  std::optional<std::string> name;
  std::optional<std::string> scale;
  std::optional<std::string> size;
  std::optional<std::string> landmarks;
};

std::pair<unsigned, unsigned> window_size(std::string_view text) {
  const auto cross = text.find_first_of("xX");
  const auto width = number_within(text.substr(0, cross), 640U, 16'384U);
  const auto height = number_within(text.substr(cross + 1), 480U, 16'384U);
  if (cross == text.npos || !width || !height) {
    throw UsageError("--size must be WxH, from 640x480 to 16384x16384.");
  }
  return {*width, *height};
}

ClientOptions checked(const TypedOptions& typed) try {
  ClientOptions options{.quick = typed.quick, .board = typed.board.value_or("")};
  if (typed.board && !typed.quick) throw InputError("--board goes with --quick.");
  if (typed.invite && (typed.server || typed.quick)) {
    throw InputError(
        "An invite link names its own server and match; leave out --server and --quick.");
  }
  if (const auto& link = typed.invite ? typed.invite : typed.server)
    options.server = ServerUrl::parse(*link);
  if (typed.quick && options.server && !options.server->match.empty()) {
    throw InputError("--quick starts a new match, so --server must not name one.");
  }
  if (typed.name) {
    if (const auto fault = name_fault(*typed.name); !fault.empty())
      throw InputError("--name: " + fault);
    options.name = trimmed(*typed.name);
  }
  if (typed.scale) {
    options.scale = number_within(*typed.scale, kLeastScale, kMostScale);
    if (!options.scale) {
      throw InputError(
          fmt::format("--scale must be a number from {} to {}.", kLeastScale, kMostScale));
    }
  }

  return options;
} catch (const InputError& error) {
  throw UsageError(error.what());
}

void play_in_window(const TypedOptions& typed) {
  ClientOptions options = checked(typed);
  const auto size = typed.size ? std::optional(window_size(*typed.size)) : std::nullopt;
  const Desktop desktop;
  DesktopPlatform platform;
  EventLoop loop;
  Ui ui(platform, desktop.scale());
  if (typed.landmarks) ui.keep_landmarks();
  DesktopDevice device(loop, [&] { ui.redraw(); });
  register_link_scheme(device.paths());
  Client client(ui, loop, device.device(), std::move(options));
  on_stop_request(loop, [&] { client.quit(); });

  WindowOptions window{.icon = ui.art().window_icon(), .landmarks = typed.landmarks};
  const auto scaled = [&](unsigned length) {
    return static_cast<unsigned>(static_cast<float>(length) *
                                 std::max(1.0F, client.wanted_scale()));
  };
  const LastChoices last_choices(device.device().settings);
  const WindowChoices last =
      last_choices.window().value_or(WindowChoices{scaled(window.width), scaled(window.height)});
  std::tie(window.width, window.height) = size.value_or(std::pair(last.width, last.height));
  window.is_fullscreen = !size && last.is_fullscreen;
  const WindowOptions left = run_window(client.application(), loop, window);
  if (!size) last_choices.keep(WindowChoices{left.width, left.height, left.is_fullscreen});
}

}  // namespace

int run_client(int argc, const char* const* argv) {
  // Any web page can open such a link, and on Windows a quote in it would start more arguments.
  if (argc > 2 && name_key(argv[1]).starts_with("redoubt:"))
    throw UsageError("A redoubt: link must be the only argument.");
  TypedOptions typed;
  CommandLine command_line(
      "redoubt", "Plays turn-based strategy board games, on this computer or on a server.",
      "  redoubt\n  redoubt --quick GAME\n  redoubt --server http://HOST:7420 --name Ada\n"
      "  redoubt http://HOST:7420/m/CODE",
      [&] {
        play_in_window(typed);
        return kSucceeded;
      });
  Arguments arguments = command_line.arguments();
  arguments.text("invite", typed.invite, "URL", "An invite link: join that match, or return to it");
  arguments.text("--server", typed.server, "URL", "Start games there, not on this computer");
  arguments.text("--quick", typed.quick, "GAME", "Go straight into a match against bots");
  arguments.text("--board", typed.board, "KEY", "The board of that match");
  arguments.text("--name", typed.name, "NAME", "Your name, for this run");
  arguments.text("--scale", typed.scale, "FACTOR", "The size of text and panels, for this run");
  arguments.text("--size", typed.size, "WxH", "The window's size in pixels, for this run");
  arguments.text("--landmarks", typed.landmarks, "FILE",
                 "Keep a list there of what is on screen, for programs that drive the client");
  return command_line.run(argc, argv);
}

}  // namespace redoubt
