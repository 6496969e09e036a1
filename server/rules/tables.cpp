#include "server/rules/tables.hpp"

#include <fmt/core.h>

#include "server/rules/amounts.hpp"

namespace redoubt {

Panel::Cell number_cell(std::int64_t number) { return {with_commas(number), number}; }

Panel::Row& add_table_row(Panel& panel, std::vector<Panel::Cell> cells) {
  Panel::Row& row = panel.rows.emplace_back(Panel::Row{cells.at(0).text});
  for (std::size_t column = 1; column < cells.size(); ++column) {
    if (cells[column].text.empty()) continue;
    row.text += fmt::format("{}{}: {}", row.text.empty() ? "" : ". ", panel.columns.at(column),
                            cells[column].text);
  }
  row.cells = std::move(cells);
  return row;
}

}  // namespace redoubt
