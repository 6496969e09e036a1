#include "client/ui/match/match_layout.hpp"

#include <algorithm>

#include "client/ui/panels/top_bar.hpp"

namespace redoubt {
namespace {

constexpr float kSidePanelWidth = 284;
constexpr float kSidewaysSheetWidth = 350;
/// The board ends here on an upright phone, however the sheet grows, so that it never jumps.
constexpr float kLeastSheetHeight = 56;

}  // namespace

MatchLayout::MatchLayout(const Ui& ui) : top_bar{{0, 0}, {ui.window().x, top_bar_height(ui)}} {
  const ImVec2 window = ui.window();
  const float top = top_bar.high.y;
  if (!ui.is_compact()) {
    board = {{0, top}, {window.x - ui.px(kSidePanelWidth), window.y}};
    panel = {{board.high.x, top}, window};
  } else if (window.x < ui.px(kSidewaysSheetWidth + 290)) {
    board = {{0, top}, {window.x, window.y - ui.px(kLeastSheetHeight)}};
    panel = {{0, std::max(top, window.y - ui.px(560))}, window};
  } else {
    board = {{0, top}, window};
    panel = {{window.x - ui.px(kSidewaysSheetWidth), top}, window};
  }
}

Rect MatchLayout::clear_of_sheet(float sheet_top) const {
  return {board.low, panel.low.x > 0 ? ImVec2(panel.low.x, board.high.y)
                                     : ImVec2(board.high.x, std::max(board.low.y, sheet_top))};
}

}  // namespace redoubt
