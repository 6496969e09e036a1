#include "client/ui/menus/link_view.hpp"

#include <algorithm>
#include <cmath>

#include <qrcodegen/qrcodegen.hpp>

#include "client/ui/menus/page.hpp"

namespace redoubt {

void LinkView::draw(Ui& ui, const std::string& link) {
  constexpr double kCopiedSeconds = 2;
  constexpr std::size_t kLongestEncoded = 1000;
  if (link != link_) {
    link_ = link;
    const auto code = qrcodegen::QrCode::encodeText(link.substr(0, kLongestEncoded).c_str(),
                                                    qrcodegen::QrCode::Ecc::LOW);
    side_ = code.getSize();
    modules_.clear();
    for (int at = 0; at < side_ * side_; ++at)
      modules_.push_back(code.getModule(at % side_, at / side_));
  }
  const auto secret = link.find('#');
  row_label(ui, secret == link.npos ? link : link.substr(0, secret) + "#…", room_left(ui) - 84);
  ui.mark("link", link, item_rect());
  const bool is_copied = ui.now() < copied_until_;
  if (is_copied) ui.redraw_at(copied_until_);
  if (button(ui, is_copied ? "Copied" : "Copy", {.width = kFill, .height = row_height(ui)})) {
    ui.platform().set_clipboard(link);
    copied_until_ = ui.now() + kCopiedSeconds;
  }
  draw_code(ui);
}

void LinkView::draw_code(Ui& ui) const {
  constexpr int kQuietModules = 4;
  // Whole pixels to a module, or a camera sees seams.
  const auto across = static_cast<float>(side_ + 2 * kQuietModules);
  const float unit = std::max(2.0F, std::round(ui.px(side_ > 33 ? 190 : 150) / across));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, unit * across});
  const ImVec2 corner{std::floor(item_rect().middle().x - unit * across / 2),
                      std::floor(item_rect().low.y)};
  const Rect where{corner, corner + ImVec2(across, across) * unit};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(where.low, where.high, theme::kWhite, unit);
  for (int at = 0; const bool is_dark : modules_) {
    const auto [row, column] = std::div(at++, side_);
    const ImVec2 low = corner + ImVec2(static_cast<float>(column + kQuietModules),
                                       static_cast<float>(row + kQuietModules)) *
                                    unit;
    if (is_dark) list.AddRectFilled(low, low + ImVec2(unit, unit), IM_COL32_BLACK);
  }
  ui.mark("qr", link_, where);
}

}  // namespace redoubt
