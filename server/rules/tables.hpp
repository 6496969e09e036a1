// Short ways to fill in a panel that is a table.
#pragma once

#include "common/view/view.hpp"

namespace redoubt {

Panel::Cell number_cell(std::int64_t number);

/// Adds a row with a cell for each of the panel's columns. The row's label and text say the same,
/// for the hash and for clients that draw no tables.
Panel::Row& add_table_row(Panel& panel, std::vector<Panel::Cell> cells);

}  // namespace redoubt
