// The SFML window and its loop: events in, a frame out when one is due.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "client/platform/application.hpp"
#include "common/loop/event_loop.hpp"

namespace redoubt {

struct WindowOptions {
  unsigned width = 1280;  ///< In pixels. The desktop's size is the limit.
  unsigned height = 720;
  bool is_fullscreen = false;
  Texture icon;
  /// Rewritten with each frame's landmarks.
  std::optional<std::filesystem::path> landmarks;
};

/// Runs until the application's last frame. The network's handlers run between frames, on this
/// thread. Make a Desktop first. Returns the options with the size and state in which it was left.
WindowOptions run_window(Application& application, EventLoop& loop, WindowOptions options);

/// Calls `handle` when the system asks the process to stop.
void on_stop_request(EventLoop& loop, const std::function<void()>& handle);

}  // namespace redoubt
