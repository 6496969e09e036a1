// The SFML window and its loop: events in, a frame out when something has changed.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "client/ui/kit/ui.hpp"
#include "common/loop/event_loop.hpp"

namespace redoubt {

struct WindowOptions {
  unsigned width = 1280;  ///< In pixels. The desktop's size is the limit.
  unsigned height = 720;
  /// Rewritten after each frame, with "frame:N" first, and "idle:" once nothing more is due.
  std::optional<std::filesystem::path> landmarks;
  /// If set, it is called when the user closes the window, which then stays open.
  std::function<void()> on_close;
};

/// Runs until the window is closed or `draw` returns false. The network's handlers run between
/// frames, on this thread. Make a Desktop first.
void run_window(Ui& ui, EventLoop& loop, const WindowOptions& options,
                const std::function<bool()>& draw);

}  // namespace redoubt
