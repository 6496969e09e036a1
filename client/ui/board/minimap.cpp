#include "client/ui/board/minimap.hpp"

namespace redoubt {

void draw_minimap(Ui& ui, Camera& camera, BoardPainter& painter, const Legend& legend,
                  const View& view, std::uint64_t version) {
  const Box& viewport = camera.viewport();
  const Box& board = painter.geometry().box();
  const ImVec2 size =
      to_vec(board.size() * (ui.px(kMinimapSide) / std::max(board.size().x, board.size().y)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(4, 4));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, painter.minimap_frame());
  const Pane pane("minimap", to_vec({viewport.low.x, viewport.high.y}) + ui.px(10, -10), {0, 1}, 0);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("map", {std::max(1.0F, size.x), std::max(1.0F, size.y)});
  ui.mark("minimap", "", item_rect());

  Camera whole(board, 1);
  whole.set_viewport(to_box(item_rect()));
  if (ImGui::IsItemActive()) camera.jump_to(whole.to_board(to_point(ImGui::GetIO().MousePos)));
  const Canvas canvas(ui, *ImGui::GetWindowDrawList(), whole);
  painter.paint_minimap(canvas, legend, view, version);
  const Box seen = camera.visible();
  canvas.list.AddRect(canvas.at(seen.low), canvas.at(seen.high), theme::kInk, 0, 0, 3 * ui.scale());
  canvas.list.AddRect(canvas.at(seen.low), canvas.at(seen.high), theme::kWhite, 0, 0, ui.scale());
}

}  // namespace redoubt
