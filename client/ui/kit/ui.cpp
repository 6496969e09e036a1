#include "client/ui/kit/ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/layout/artwork.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

/// The margin keeps neighbours out of each other's smaller mipmaps.
constexpr int kArtPixels = 112;
constexpr int kArtCell = 128;

/// Light that fades to nothing at the edge, round a solid core of that share of the radius.
Mask glow_mask(double core, double halo, double falloff) {
  Mask mask(std::size_t{kArtPixels} * kArtPixels);
  for (int pixel = 0; std::uint8_t& value : mask) {
    const auto [y, x] = std::div(pixel++, kArtPixels);
    const double out =
        std::min(1.0, std::hypot(2 * x + 1 - kArtPixels, 2 * y + 1 - kArtPixels) / kArtPixels);
    const double solid = core > 0 ? std::clamp(3 - 2.5 * out / core, 0.0, 1.0) : 0;
    const double light = halo * std::pow(1 - out * out, falloff);
    value = static_cast<std::uint8_t>(std::lround(255 * (solid + (1 - solid) * light)));
  }
  return mask;
}

ArtSheet make_art_sheet() {
  auto masks = load_artwork(shipped_data() / "art", kArtPixels);
  masks["glows/star"] = glow_mask(0.26, 0.5, 5);
  masks["glows/cloud"] = glow_mask(0, 1, 3);
  int columns = 1;
  while (std::cmp_less(columns * columns, masks.size())) ++columns;
  ArtSheet sheet{columns * kArtCell};
  const auto side = static_cast<std::size_t>(sheet.side);
  sheet.pixels.assign(side * side, faded(theme::kWhite, 0));

  for (const auto& [name, mask] : masks) {
    const auto cell = static_cast<int>(sheet.cells.size());
    const int margin = (kArtCell - kArtPixels) / 2;
    const int left = cell % columns * kArtCell + margin;
    const int top = cell / columns * kArtCell + margin;
    for (std::size_t at = 0; at < mask.size(); ++at) {
      sheet.pixels[(top + at / kArtPixels) * side + left + at % kArtPixels] |= Colour{mask[at]}
                                                                               << IM_COL32_A_SHIFT;
    }
    const auto share = [&](int pixel) {
      return static_cast<float>(pixel) / static_cast<float>(side);
    };
    sheet.cells[name] = {{share(left), share(top)},
                         {share(left + kArtPixels), share(top + kArtPixels)}};
  }
  return sheet;
}

}  // namespace

Ui::Ui(float scale) : art_(make_art_sheet()), scale_(scale), next_scale_(scale) {
  context_ = ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Ui::~Ui() { ImGui::DestroyContext(context_); }

bool Ui::begin_frame(ImVec2 window, double seconds, std::vector<KeyPress> keys) {
  scale_ = next_scale_;
  const bool bakes = fonts_.is_stale(scale_);
  if (bakes) {
    fonts_.bake(scale_);
    apply_theme(scale_);
  }
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = window;
  io.DeltaTime = std::max(1e-4F, static_cast<float>(seconds - now_));
  now_ = seconds;
  keys_ = std::move(keys);
  frames_owed_ = std::max(0, frames_owed_ - 1);
  if (alarm_ && *alarm_ <= seconds) {
    alarm_.reset();
    redraw();
  }
  if (landmarks_) landmarks_->clear();
  ImGui::NewFrame();
  return bakes;
}

ImDrawData& Ui::end_frame() {
  ImGui::Render();
  if (fonts_.is_stale(scale_)) redraw();
  if (ImGui::GetIO().WantTextInput) redraw_in(0.4);  // The caret blinks.
  return *ImGui::GetDrawData();
}

void Ui::set_scale(float scale) {
  if (std::exchange(next_scale_, scale) != scale) redraw();
}

float Ui::px(float length) const { return std::round(length * scale_); }

const Rect* Ui::find_art(std::string_view name) const {
  const auto cell = art_.cells.find(name);
  return cell == art_.cells.end() ? nullptr : &cell->second;
}

bool Ui::draw_art(ImDrawList& list, std::string_view name, ImVec2 centre, float size,
                  Colour colour) const {
  const Rect* cell = find_art(name);
  if (cell == nullptr) return false;
  const float half = size / 2;
  // To the renderer, the null texture is the font atlas and any other is the artwork.
  list.AddImage(art_texture(), {centre.x - half, centre.y - half},
                {centre.x + half, centre.y + half}, cell->low, cell->high, colour);
  return true;
}

bool Ui::pressed(Key key, bool control, bool shift) {
  return !ImGui::GetIO().WantTextInput && std::erase(keys_, KeyPress{key, control, shift}) > 0;
}

void Ui::redraw_in(double seconds) {
  alarm_ = std::min(alarm_.value_or(now_ + seconds), now_ + seconds);
}

bool Ui::needs_frame(double seconds) const {
  return frames_owed_ > 0 || (alarm_ && *alarm_ <= seconds);
}

bool Ui::take_attention() { return std::exchange(attention_, false); }

void Ui::mark(std::string_view kind, std::string_view name, const Rect& where) {
  if (!landmarks_) return;
  *landmarks_ += fmt::format("{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\t{}:{}\n", where.low.x, where.low.y,
                             where.size().x, where.size().y, kind, printable(name));
}

}  // namespace redoubt
