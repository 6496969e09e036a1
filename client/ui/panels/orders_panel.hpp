// The middle of the side panel: the seat's trays, and the draft's orders.
#pragma once

#include <vector>

#include "client/ui/painters/scene.hpp"

namespace redoubt {

/// What the pointer did in a panel this frame.
struct PanelPointing {
  std::vector<PlaceId> hovered;
  PlaceId clicked = kNowhere;
  bool is_for_piece = false;               ///< Then the page of that place stays shut.
  const Event* battle = nullptr;           ///< One whose report is asked for.
  std::span<const EventLog::Entry> fight;  ///< The same, for one that was fought with dice.

  /// For the last widget.
  void note(std::span<const PlaceId> places);
};

/// `selection` is null unless the player is planning. A tray is in use if the draft can take from
/// it, or has.
void draw_trays(Ui& ui, const Scene& scene, SelectionController* selection, bool only_in_use);

/// Warnings and odds, then a row for each group of like commands, with a button that takes one
/// back.
void draw_orders(Ui& ui, const Scene& scene, Planner& planner, PanelPointing& pointing);

}  // namespace redoubt
