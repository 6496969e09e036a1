#include "client/ui/kit/ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace redoubt {

Ui::Ui(Platform& platform, float scale)
    : platform_(platform),
      traits_(platform.traits()),
      fonts_(platform),
      art_(platform.data_folder() / "art"),
      scale_(scale),
      next_scale_(scale) {
  context_ = ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

void Ui::begin_frame(ImVec2 window, double seconds, FrameInput input) {
  scale_ = next_scale_;
  if (art_.is_stale()) art_.rebuild();
  if (fonts_.begin_frame(scale_)) apply_theme(scale_, is_touch());
  text_editor_.begin_frame();
  page_ = {};
  ImGuiIO& io = ImGui::GetIO();
  was_resized_ = io.DisplaySize.x != window.x || io.DisplaySize.y != window.y;
  io.DisplaySize = window;
  io.DeltaTime = std::max(1e-4F, static_cast<float>(seconds - now_));
  now_ = seconds;
  input_ = std::move(input);
  frames_due_ = std::max(0, frames_due_ - 1);
  if (next_redraw_ && *next_redraw_ <= seconds) {
    next_redraw_.reset();
    redraw();
  }
  if (landmarks_) landmarks_->clear();
  controls_.reset();
  ImGui::NewFrame();
}

ImDrawData& Ui::end_frame() {
  ImGui::Render();
  return *ImGui::GetDrawData();
}

void Ui::set_scale(float scale) {
  if (std::exchange(next_scale_, scale) != scale) redraw();
}

float Ui::px(float length) const { return std::round(length * scale_); }

void Ui::use_pictures(const pb::Catalogue& catalogue, const ArtSheet::FindPicture& find_picture) {
  art_.use_pictures(catalogue, find_picture);
  if (art_.is_stale()) redraw();
}

bool Ui::draw_art(ImDrawList& list, std::string_view name, ImVec2 centre, float size,
                  Colour colour) {
  const Rect* cell = find_art(name);
  if (cell == nullptr) return false;
  const float half = size / 2;

  list.AddImage(art_texture(), {centre.x - half, centre.y - half},
                {centre.x + half, centre.y + half}, cell->low, cell->high, colour);
  return true;
}

bool Ui::pressed(Key key, bool control, bool shift) {
  return !is_typing() && std::erase(input_.keys, KeyPress{key, control, shift}) > 0;
}

void Ui::redraw_at(double time) { next_redraw_ = std::min(next_redraw_.value_or(time), time); }

bool Ui::take_attention() { return std::exchange(attention_, false); }

std::vector<std::int16_t> Ui::take_sound() {
  const auto sound = std::exchange(sound_, std::nullopt);
  return sound && volume_ > 0 ? samples_of(*sound, volume_) : std::vector<std::int16_t>();
}

void Ui::mark(std::string_view kind, std::string_view name, const Rect& where) {
  if (controls_) controls_->push_back({std::string(kind), std::string(name), where});
  if (!landmarks_) return;
  *landmarks_ += fmt::format("{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}:{}\n", where.low.x, where.low.y,
                             where.size().x, where.size().y, kind, printable(name));
}

}  // namespace redoubt
