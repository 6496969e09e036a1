// The top of the side panel: what is asked of the player, and the buttons that answer it.
#pragma once

#include "client/ui/painters/scene.hpp"

namespace redoubt {

class DecisionPanel {
 public:
  DecisionPanel(Ui& ui, Planner& planner, SelectionController& selection)
      : ui_(ui), planner_(planner), selection_(selection) {}

  // Each is for a seat that has a decision open or is planning ahead, and each is drawn once a
  // frame.
  /// The title, and what to do next.
  void draw_summary(const Scene& scene);
  /// Undo, Suggest and Commit. Returns whether the player has done with planning ahead.
  bool draw_commands(const Scene& scene, bool takes_keys);
  /// The next idle piece, and the orders that need no piece.
  void draw_actions(const Scene& scene);

 private:
  void draw_ahead_summary(const Scene& scene);
  void draw_state(const Scene& scene, const pb::DecisionKind& kind);
  std::string next_step(const Scene& scene, const pb::DecisionKind& kind) const;
  void read_order_keys();
  void draw_editing(bool takes_keys);
  void draw_commit(const Scene& scene, const pb::DecisionKind& kind, bool takes_keys);
  void draw_option_menu();

  Ui& ui_;
  Planner& planner_;
  SelectionController& selection_;
  std::uint32_t prefilled_ =
      0;  ///< The last decision for which a suggestion was asked for automatically.
  std::uint32_t commit_wanted_ = 0;  ///< The decision to commit as soon as its preview allows.
  std::uint32_t passing_ = 0;  ///< The decision for which an empty list awaits a second click.
  bool pauses_ = false;        ///< Whether that commit leaves the turn open.
  bool has_had_idle_ = false;  ///< Then the button stays, so that nothing below it jumps.
  ImVec2 option_menu_at_;
};

/// While it has none: whom the match waits for, or how it ended.
void draw_waiting(Ui& ui, const Scene& scene);

/// The refusal to point at, if any: the server's answer to a submission, or a preview's.
const Refusal* current_refusal(const Planner& planner);

}  // namespace redoubt
