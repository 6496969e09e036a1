// A panel that has columns, drawn as a table that a click on a heading sorts.
#pragma once

#include "client/ui/panels/orders_panel.hpp"

namespace redoubt {

struct TableOrder {
  std::optional<std::size_t> column;  ///< With none, the rows are in the game's order.
  bool is_reversed = false;
};

/// In pixels, with all of its columns.
float table_width(Ui& ui, const Panel& panel);

/// Columns that do not fit are left out, from the last. Returns the row that was clicked, or null.
const Panel::Row* draw_table(Ui& ui, const Panel& panel, TableOrder& order,
                             PanelPointing& pointing);

}  // namespace redoubt
