// The column beside the board: the decision or the replay's controls, then holdings, then a list.
#pragma once

#include "client/play/replay.hpp"
#include "client/ui/panels/chat_view.hpp"
#include "client/ui/panels/decision_panel.hpp"
#include "client/ui/panels/log_view.hpp"
#include "client/ui/panels/panel_rows.hpp"
#include "client/ui/panels/seat_controls.hpp"

namespace redoubt {

class SidePanel {
 public:
  enum class Click { kNothing, kSkip, kResult, kEndReplay };

  struct Response {
    Click click = Click::kNothing;
    PanelPointing pointing;
  };

  SidePanel(Ui& ui, SeatLink& link, SelectionController& selection, SeatControls& seat_controls,
            PanelRows& rows)
      : ui_(ui),
        link_(link),
        planner_(link.planner()),
        selection_(selection),
        seat_controls_(seat_controls),
        rows_(rows),
        decision_(ui, planner_, selection) {}

  /// `playback` is what the board shows, and `replay` is null unless that is one.
  Response draw(const Rect& where, const Scene& scene, const Playback& playback, Replay* replay,
                bool takes_keys);

 private:
  enum Tab { kOrders, kLog, kChat, kTabs };

  Click draw_head(const Scene& scene, const Playback& playback, Replay* replay, bool takes_keys);
  void draw_tabs(bool is_planning, bool takes_keys);

  Ui& ui_;
  SeatLink& link_;
  Planner& planner_;
  SelectionController& selection_;
  SeatControls& seat_controls_;
  PanelRows& rows_;
  DecisionPanel decision_;
  LogView log_;
  LogView replay_log_;
  ChatView chat_;
  Tab tab_ = kLog;
  bool was_planning_ = false;
};

}  // namespace redoubt
