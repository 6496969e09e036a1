#include "client/ui/panels/panel_table.hpp"

#include <algorithm>
#include <numeric>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {
namespace {

constexpr float kTableRow = 22;
constexpr float kWidestColumn = 170;
constexpr float kSortArrow = 12;

Panel::Cell cell_at(const Panel::Row& row, std::size_t column) {
  return column < row.cells.size() ? row.cells[column] : Panel::Cell{};
}

std::vector<float> column_widths(Ui& ui, const Panel& panel) {
  std::vector<float> widths;
  for (const std::string& heading : panel.columns) {
    float width = text_size(*ui.fonts().font(Type::kLabel), heading).x + ui.px(kSortArrow - 6);
    const Font& font = *ui.fonts().font(widths.empty() ? Type::kLabel : Type::kSmall);
    for (const Panel::Row& row : panel.rows)
      width = std::max(width, text_size(font, cell_at(row, widths.size()).text).x);
    widths.push_back(
        std::max(std::min(width, ui.px(kWidestColumn)) + ui.px(12), ui.px(ui.target(0))));
  }
  return widths;
}

/// Numbers come largest first, and words in the order of the alphabet.
std::vector<const Panel::Row*> sorted_rows(const Panel& panel, const TableOrder& order) {
  std::vector<const Panel::Row*> rows;
  rows.reserve(panel.rows.size());
  for (const Panel::Row& row : panel.rows) rows.push_back(&row);
  if (!order.column) return rows;
  std::ranges::stable_sort(rows, [&, column = *order.column](const auto* one, const auto* other) {
    const Panel::Cell left = cell_at(*(order.is_reversed ? other : one), column);
    const Panel::Cell right = cell_at(*(order.is_reversed ? one : other), column);
    return left.number || right.number ? left.number > right.number : left.text < right.text;
  });
  return rows;
}

void draw_headings(Ui& ui, const Panel& panel, std::span<const float> widths, TableOrder& order) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Font& font = *ui.fonts().font(Type::kLabel);
  for (std::size_t column = 0; column < widths.size(); ++column) {
    if (column > 0) ImGui::SameLine();
    ImGui::PushID(static_cast<int>(column));
    if (ImGui::InvisibleButton("heading", {widths[column], ui.px(ui.target(kTableRow))})) {
      order = {column, order.column == column && !order.is_reversed};
      ui.redraw();
    }
    ImGui::PopID();
    const Rect where = item_rect();
    const bool is_key = order.column == column;
    const Colour ink = is_key || ImGui::IsItemHovered() ? theme::kAccent : theme::kMuted;
    const ImVec2 start{where.low.x + ui.px(4), where.middle().y};
    draw_text(list, font, start, ink, panel.columns[column], {0, 0.5F});
    if (is_key) {
      const float after = text_size(font, panel.columns[column]).x + ui.px(kSortArrow / 2 + 1);
      ui.draw_art(list, order.is_reversed ? "icons/up" : "icons/down", start + ImVec2(after, 0),
                  ui.px(kSortArrow), ink);
    }
    ui.mark("column", panel.columns[column], where);
  }
}

void draw_cells(Ui& ui, const Panel::Row& row, std::span<const float> widths, const Rect& where) {
  ImVec2 at{where.low.x + ui.px(4), where.middle().y};
  for (std::size_t column = 0; column < widths.size(); ++column) {
    const Font& font = *ui.fonts().font(column == 0 ? Type::kLabel : Type::kSmall);
    draw_text(*ImGui::GetWindowDrawList(), font, at, row.warning ? theme::kAccent : theme::kText,
              cut_to_fit(font, cell_at(row, column).text, widths[column] - ui.px(8)), {0, 0.5F});
    at.x += widths[column];
  }
}

}  // namespace

float table_width(Ui& ui, const Panel& panel) {
  const std::vector<float> widths = column_widths(ui, panel);
  return std::accumulate(widths.begin(), widths.end(), 0.0F);
}

const Panel::Row* draw_table(Ui& ui, const Panel& panel, TableOrder& order,
                             PanelPointing& pointing) {
  const float room = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  std::vector<float> widths = column_widths(ui, panel);
  while (widths.size() > 1 && std::accumulate(widths.begin(), widths.end(), 0.0F) > room)
    widths.pop_back();

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  draw_headings(ui, panel, widths, order);
  const Panel::Row* clicked = nullptr;
  bool is_shaded = false;
  for (const Panel::Row* row : sorted_rows(panel, order)) {
    is_shaded = !is_shaded;
    ImGui::Dummy({room, ui.px(ui.target(kTableRow))});
    if (!ImGui::IsItemVisible()) continue;
    if (is_shaded || ImGui::IsItemHovered()) {
      ImGui::GetWindowDrawList()->AddRectFilled(
          item_rect().low, item_rect().high,
          ImGui::IsItemHovered() ? theme::kLine : faded(theme::kRaised, 0.6F), ui.px(3));
    }
    draw_cells(ui, *row, widths, item_rect());
    ui.mark("row", row->label, item_rect());
    pointing.note(row->places);
    if (ImGui::IsItemClicked()) clicked = row;
    if (widths.size() < panel.columns.size()) tooltip(ui, row->text);
  }
  ImGui::PopStyleVar();
  return clicked;
}

}  // namespace redoubt
