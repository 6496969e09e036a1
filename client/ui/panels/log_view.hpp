// A scrolling list of events. Each is worded and measured once, and only those in view are drawn,
// so its length costs nothing.
#pragma once

#include <span>

#include "client/ui/panels/orders_panel.hpp"

namespace redoubt {

class LogView {
 public:
  /// Fills the current window. `entries` must be the same list each time, of any length.
  void draw(Ui& ui, const Scene& scene, std::span<const EventLog::Entry> entries,
            PanelPointing& pointing);

 private:
  struct Row {
    std::string words;
    bool is_heading = false;
    bool is_in_fight = false;
    float bottom = 0;
  };

  void measure(Ui& ui, const Scene& scene, std::span<const EventLog::Entry> entries, float width);

  std::vector<Row> rows_;
  float width_ = 0;
  std::vector<PlaceId> fight_at_;  ///< Of the fight that the last row is in, if any.
  std::size_t shown_ = 0;
};

/// The latest entries that are neither moves nor shots, to be read while planning.
void draw_news(Ui& ui, const Scene& scene, PanelPointing& pointing);

}  // namespace redoubt
