// A game's own panels, with the buttons and controls that its options put in them.
#pragma once

#include "client/ui/match/form_dialog.hpp"
#include "client/ui/match/holdings_panel.hpp"

namespace redoubt {

class PanelRows {
 public:
  PanelRows(Ui& ui, Hand& hand, FormDialog& form) : ui_(ui), hand_(hand), form_(form) {}

  void draw(const Scene& scene, const Panel& panel, PanelPointing& pointing);

  /// Side by side as far as they fit. A click takes the option, or opens its form.
  void draw_buttons(std::span<const Option* const> options, float height);

 private:
  /// A control's value, from the first touch until a preview shows it.
  struct Turning {
    ImGuiID control = 0;
    Command command;
    bool is_released = false;
  };

  void draw_row(const Panel::Row& row, std::vector<const Option*> options, PanelPointing& pointing);
  void draw_options(std::span<const Option* const> options, float height);
  void draw_control(const Option& option, std::string_view name);

  Ui& ui_;
  Hand& hand_;
  FormDialog& form_;
  std::optional<Turning> turning_;
};

}  // namespace redoubt
