// Where the parts of the match screen go, in a window of any size.
#pragma once

#include "client/ui/kit/ui.hpp"

namespace redoubt {

/// In pixels.
struct MatchLayout {
  Rect top_bar;
  Rect board;
  Rect panel;  ///< The side panel, or all that the sheet may cover.

  explicit MatchLayout(const Ui& ui);

  /// Where cards may float without meeting the sheet, whose top edge is given.
  Rect clear_of_sheet(float sheet_top) const;
  Rect above_sheet(float sheet_top) const {
    return {{panel.low.x, board.low.y}, {panel.high.x, sheet_top}};
  }
};

}  // namespace redoubt
