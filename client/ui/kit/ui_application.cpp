#include "client/ui/kit/ui_application.hpp"

#include <utility>

#include <fmt/core.h>

namespace redoubt {

UiApplication::UiApplication(Ui& ui, Hooks hooks) : ui_(ui), hooks_(std::move(hooks)) {
  map_keys(ImGui::GetIO());
}

void UiApplication::handle(const InputEvent& event) {
  if (std::holds_alternative<input::CloseRequested>(event)) hooks_.on_close();
  if (const auto* opened = std::get_if<input::LinkOpened>(&event)) hooks_.on_link(opened->link);
  input_.push(event);
}

std::optional<double> UiApplication::next_frame_time() const {
  return input_.empty() ? ui_.next_frame_time() : 0;
}

Frame UiApplication::frame(ImVec2 size, double now) {
  if (!input_.empty()) ui_.redraw();
  ui_.begin_frame(size, now, input_.feed(ui_, now));
  const bool goes_on = hooks_.draw();
  Frame frame{&ui_.end_frame(),
              theme::kBackdrop,
              !goes_on,
              ui_.take_attention(),
              ui_.take_fullscreen_toggle(),
              ui_.take_sound(),
              ui_.page(),
              ui_.text_editor().platform_input()};
  if (ui_.landmarks()) {
    const bool is_idle = next_frame_time().value_or(now + 1) > now;
    frame.landmarks = fmt::format("0\t0\t0\t0\tframe:{}\n{}{}", ++frames_,
                                  is_idle ? "0\t0\t0\t0\tidle:\n" : "", *ui_.landmarks());
  }
  return frame;
}

}  // namespace redoubt
