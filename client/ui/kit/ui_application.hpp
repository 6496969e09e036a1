// The UI as a platform runs it: events in, frames out.
#pragma once

#include <functional>

#include "client/platform/application.hpp"
#include "client/ui/kit/input_queue.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class UiApplication final : public Application {
 public:
  struct Hooks {
    std::function<bool()> draw;  ///< Fills the window, and returns whether to go on.
    /// The player has closed the window, which stays open until `draw` says otherwise.
    std::function<void()> on_close;
    std::function<void(const std::string& link)> on_link;  ///< Only a browser needs it.
  };

  UiApplication(Ui& ui, Hooks hooks);

  void handle(const InputEvent& event) override;
  std::optional<double> next_frame_time() const override;
  bool has_unread_input() const override { return !input_.empty(); }
  Frame frame(ImVec2 size, double now) override;

 private:
  Ui& ui_;
  Hooks hooks_;
  InputQueue input_;
  std::uint64_t frames_ = 0;
};

}  // namespace redoubt
