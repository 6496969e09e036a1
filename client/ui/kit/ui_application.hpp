// The UI as a platform runs it: events in, frames out.
#pragma once

#include <functional>

#include "client/platform/application.hpp"
#include "client/ui/kit/input_queue.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class UiApplication final : public Application {
 public:
  /// `draw` fills the window, and returns whether to go on. `on_close` is called when the player
  /// closes the window, which stays open until `draw` says otherwise.
  UiApplication(Ui& ui, std::function<bool()> draw, std::function<void()> on_close);

  void handle(const InputEvent& event) override;
  std::optional<double> next_frame_time() const override;
  Frame frame(ImVec2 size, double now) override;

 private:
  Ui& ui_;
  std::function<bool()> draw_;
  std::function<void()> on_close_;
  InputQueue input_;
  std::uint64_t frames_ = 0;
};

}  // namespace redoubt
