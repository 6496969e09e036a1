// The column beside the board, or on a phone the sheet over it: the decision or the replay's
// controls, then holdings, then a list.
#pragma once

#include <utility>

#include "client/play/replay.hpp"
#include "client/ui/panels/chat_view.hpp"
#include "client/ui/panels/decision_panel.hpp"
#include "client/ui/panels/log_view.hpp"
#include "client/ui/panels/panel_rows.hpp"
#include "client/ui/panels/seat_controls.hpp"

namespace redoubt {

class SidePanel {
 public:
  enum class Click { kNothing, kSkip, kResult, kEndReplay, kLateView, kKeepPlan };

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

  /// In the bottom right of `room`, and as high as that only while the player has it open.
  Response draw_sheet(const Rect& room, const Scene& scene, const Playback& playback,
                      Replay* replay, bool takes_keys);
  bool is_sheet_open() const { return is_sheet_open_; }
  float sheet_top() const { return sheet_top_; }
  /// Returns whether it was open.
  bool close_sheet() { return std::exchange(is_sheet_open_, false); }

 private:
  enum Tab { kOrders, kLog, kChat, kTabs };

  void draw_summary(const Scene& scene, const Replay* replay);
  void draw_sheet_summary(const Scene& scene, const Replay* replay);
  Click draw_commands(const Scene& scene, const Playback& playback, Replay* replay,
                      bool takes_keys);
  void draw_holdings(const Scene& scene, PanelPointing& pointing);
  void follow_turn(bool is_planning, bool takes_keys);
  void open_tab(Tab tab);
  void draw_tabs(bool is_planning);
  void draw_list(const Scene& scene, const Playback& playback, const Replay* replay,
                 PanelPointing& pointing);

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
  bool is_sheet_open_ = false;
  float sheet_top_ = 0;
  float holdings_height_ = 0;  ///< As of the last frame.
  float sheet_head_ = 0;       ///< The height of what is under the list, as of the last frame.
};

}  // namespace redoubt
