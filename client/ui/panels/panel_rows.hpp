// A game's own panels, with the buttons and controls that its options put in them.
#pragma once

#include <map>

#include "client/ui/dialogs/form_dialog.hpp"
#include "client/ui/panels/panel_table.hpp"

namespace redoubt {

/// Whether it belongs beside the board, and not on a page.
inline bool is_side_panel(const Panel& panel) {
  return panel.tab.empty() && panel.place == kNowhere;
}

class PanelRows {
 public:
  PanelRows(Ui& ui, SelectionController& selection, FormDialog& form)
      : ui_(ui), selection_(selection), form_(form) {}

  void draw(const Scene& scene, const Panel& panel, PanelPointing& pointing);

  /// Side by side as far as they fit. A click takes the option, or opens its form. Those with
  /// prices can be put `in_columns`, so that they keep their places as the prices change.
  void draw_buttons(std::span<const Option* const> options, float height, bool in_columns = false);

  /// For a counted piece: a slider for each option with a number to set, and large buttons.
  void draw_amounts(std::span<const Option* const> options);

 private:
  /// A control's value, from the first touch until a preview shows it.
  struct EditedValue {
    ImGuiID control = 0;
    Command command;
    bool is_released = false;
  };

  void draw_row(const Legend& legend, const Panel::Row& row, std::vector<const Option*> options,
                PanelPointing& pointing);
  void draw_options(std::span<const Option* const> options, float height, bool in_columns = false);
  void draw_control(const Option& option, std::string_view name, float label_width);

  Ui& ui_;
  SelectionController& selection_;
  FormDialog& form_;
  std::optional<EditedValue> edited_;
  std::map<std::uint32_t, TableOrder> orders_;  ///< By panel.
};

}  // namespace redoubt
