// The column beside the board: the decision or the replay's transport, then holdings, then a list.
#pragma once

#include "client/play/replay_reel.hpp"
#include "client/ui/match/chat_view.hpp"
#include "client/ui/match/decision_panel.hpp"
#include "client/ui/match/log_view.hpp"
#include "client/ui/match/panel_rows.hpp"
#include "client/ui/match/seat_controls.hpp"

namespace redoubt {

class SidePanel {
 public:
  enum class Click { kNothing, kSkip, kResult, kEndReplay };

  struct Response {
    Click click = Click::kNothing;
    PanelPointing pointing;
  };

  SidePanel(Ui& ui, SeatLink& link, Hand& hand, SeatControls& seat_controls, PanelRows& rows)
      : ui_(ui),
        link_(link),
        planner_(link.planner()),
        hand_(hand),
        seat_controls_(seat_controls),
        rows_(rows),
        decision_(ui, planner_, hand) {}

  /// `playout` is what the board shows, and `replay` is null unless that is one.
  Response draw(const Rect& where, const Scene& scene, const Playout& playout, ReplayReel* replay,
                bool takes_keys);

 private:
  enum Tab { kOrders, kLog, kChat, kTabs };

  Click draw_head(const Scene& scene, const Playout& playout, ReplayReel* replay, bool takes_keys);
  void draw_tabs(bool is_planning, bool takes_keys);

  Ui& ui_;
  SeatLink& link_;
  Planner& planner_;
  Hand& hand_;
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
