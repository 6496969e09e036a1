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
  draw_board_preview(ui, *ImGui::GetWindowDrawList(), item_rect(), *chart_, *board, catalogue);
  ui.mark("preview", board->name(), item_rect());
}

}  // namespace redoubt
