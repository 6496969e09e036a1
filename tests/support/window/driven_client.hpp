// The real client on a desktop and a profile of its own, worked by mouse and keys. Things are found
// by their landmarks: "KIND:NAME", or the start of one followed by "*". Every wait throws, with
// what was on screen, if patience runs out or the client stops.
#pragma once

#include <optional>

#include "tests/support/window/virtual_desktop.hpp"

namespace redoubt {

struct Landmark {
  std::string kind;
  std::string name;
  Patch where;
};

class DrivenClient {
 public:
  explicit DrivenClient(int width = 1280, int height = 720);

  /// Its path is not ASCII. It holds "config" and "data", and starts with animations off.
  const std::filesystem::path& home() const { return home_; }
  void write_settings(std::string_view text) const;
  const VirtualDesktop& desktop() const { return desktop_; }

  void start(std::vector<std::string> arguments = {});
  void start_editor(const std::filesystem::path& board = {});

  /// With a signal of 0 it only waits. Throws if the client does not exit as that signal should
  /// make it, as when a sanitizer objects.
  void stop(int signal);

  /// Those of the last frame that match.
  std::vector<Landmark> all(std::string_view pattern) const;
  bool shows(std::string_view pattern) const { return !all(pattern).empty(); }

  /// Waits for a frame that has it and is at rest.
  Landmark await(std::string_view pattern) const;
  void await_gone(std::string_view pattern) const;
  void await(std::string_view what, const std::function<bool()>& condition) const;

  /// With several that match, `which` counts from the first drawn.
  void click(std::string_view pattern, std::size_t which = 0) const;
  void choose(const std::string& list, const std::string& item, std::size_t which = 0) const;
  void type(const std::string& text) const { desktop_.send({"type", "--", text}); }
  /// Such as "Return" or "ctrl+z".
  void press(const std::string& keys) const { desktop_.send({"key", keys}); }

 private:
  void launch(std::vector<std::string> command);
  std::vector<Landmark> frame() const;
  std::vector<Landmark> await_at_rest(std::string_view pattern, std::size_t count) const;

  ScratchFolder folder_;
  std::filesystem::path home_;
  std::string size_;
  VirtualDesktop desktop_;
  std::unique_ptr<Program> program_;
};

}  // namespace redoubt
