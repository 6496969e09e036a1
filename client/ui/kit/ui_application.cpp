#include "client/ui/kit/ui_application.hpp"

#include <utility>

#include <fmt/core.h>

namespace redoubt {

UiApplication::UiApplication(Ui& ui, std::function<bool()> draw, std::function<void()> on_close)
    : ui_(ui), draw_(std::move(draw)), on_close_(std::move(on_close)) {
  map_keys(ImGui::GetIO());
}

void UiApplication::handle(const InputEvent& event) {
  if (std::holds_alternative<input::CloseRequested>(event)) on_close_();
  input_.push(event);
}

std::optional<double> UiApplication::next_frame_time() const {
  return input_.empty() ? ui_.next_frame_time() : 0;
}

Frame UiApplication::frame(ImVec2 size, double now) {
  if (!input_.empty()) ui_.redraw();
  ui_.begin_frame(size, now, input_.feed(ImGui::GetIO()));
  const bool goes_on = draw_();
  Frame frame{&ui_.end_frame(), theme::kBackdrop, !goes_on, ui_.take_attention()};
  if (ui_.keeps_landmarks()) {
    const bool is_idle = next_frame_time().value_or(now + 1) > now;
    frame.landmarks = fmt::format("0\t0\t0\t0\tframe:{}\n{}{}", ++frames_,
                                  is_idle ? "0\t0\t0\t0\tidle:\n" : "", ui_.landmarks());
  }
  return frame;
}

}  // namespace redoubt
