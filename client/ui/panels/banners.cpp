#include "client/ui/panels/banners.hpp"

#include <cmath>

namespace redoubt {

void draw_banner(Ui& ui, const Rect& board, std::string_view words, Type type, Colour ground,
                 float opacity) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const Font& font = *ui.fonts().font(type);
  const float wrap = board.size().x - ui.px(56);
  const ImVec2 size = text_size(font, words, wrap);
  const ImVec2 half = size * 0.5F + ui.px(20, 8);
  const ImVec2 centre{board.middle().x, board.low.y + ui.px(12) + half.y};
  list.AddRectFilled(centre - half + ui.px(0, 2), centre + half + ui.px(0, 3),
                     faded(theme::kInk, 0.35F * opacity), ui.px(8));
  list.AddRectFilled(centre - half, centre + half, faded(ground, opacity), ui.px(8));
  font.draw(list, {std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2)},
            faded(ink_on(ground), opacity), words, wrap);
  ui.mark("text", words, {centre - half, centre + half});
}

bool draw_connection_banner(Ui& ui, const Rect& board, const MatchLink& link) {
  if (link.seat().is_joined()) return false;
  draw_banner(ui, board, "Reconnecting…", Type::kHeading, theme::kDanger, 1);
  std::string detail = link.channel().trouble().empty() ? "" : link.channel().trouble() + " ";
  draw_banner(ui, {board.low + ui.px(0, 44), board.high},
              detail + "Your seat and your plan are kept.", Type::kSmall, theme::kBackdrop, 0.95F);
  ui.redraw_in(1);
  return true;
}

}  // namespace redoubt
