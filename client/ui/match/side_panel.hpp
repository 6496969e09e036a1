// The column beside the board: the decision or the replay's transport, then holdings, then a list.
#pragma once

#include "client/play/replay_reel.hpp"
#include "client/ui/match/decision_panel.hpp"
#include "client/ui/match/log_view.hpp"

namespace redoubt {

class SidePanel {
 public:
  enum class Click { kNothing, kSkip, kResult, kEndReplay };

  struct Response {
    Click click = Click::kNothing;
    PanelPointing pointing;
  };

  SidePanel(Ui& ui, Planner& planner, Hand& hand)
      : ui_(ui), planner_(planner), hand_(hand), decision_(ui, planner, hand) {}

  /// `playout` is what the board shows, and `replay` is null unless that is one.
  Response draw(const Rect& where, const Scene& scene, const Playout& playout, ReplayReel* replay,
                bool takes_keys);

 private:
  Click draw_head(const Scene& scene, const Playout& playout, ReplayReel* replay, bool takes_keys);
  void draw_tabs(bool takes_keys);

  Ui& ui_;
  Planner& planner_;
  Hand& hand_;
  DecisionPanel decision_;
  LogView log_;
  LogView replay_log_;
  std::uint32_t log_chosen_for_ = 0;  ///< The decision in which the player turned to the log.
};

}  // namespace redoubt
