#include "client/ui/menus/board_picture.hpp"

#include <algorithm>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {

void BoardPicture::draw(Ui& ui, const std::shared_ptr<const pb::Board>& board,
                        const pb::Catalogue& catalogue) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  ImGui::Dummy({std::max(room.x, 1.0F), std::max(room.y, ui.px(120))});
  if (!board) return;
  if (board != board_) {
    board_ = board;
    chart_.emplace(*board);
  }
  const Point extent = chart_->box().high - chart_->box().low;
  const ImVec2 shape(static_cast<float>(extent.x), static_cast<float>(extent.y));
  const Rect slot = item_rect();
  const ImVec2 half = shape * (std::min(slot.size().x / shape.x, slot.size().y / shape.y) / 2);
  const Rect where{slot.middle() - half, slot.middle() + half};
  draw_board_preview(ui, *ImGui::GetWindowDrawList(), where, *chart_, *board, catalogue);
  ui.mark("preview", board->name(), where);
}

}  // namespace redoubt
