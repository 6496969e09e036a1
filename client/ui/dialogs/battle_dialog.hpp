// A battle report that can be stepped through, and the buttons that offer the latest ones.
#pragma once

#include "client/play/battle_playback.hpp"
#include "client/ui/painters/scene.hpp"

namespace redoubt {

std::string battle_title(const Scene& scene, const Event& event);

class BattleDialog {
 public:
  /// The event must have a report.
  BattleDialog(Ui& ui, const Scene& scene, const Event& event);

  /// Returns whether it is to close.
  bool draw(const Scene& scene, double seconds);

 private:
  void draw_field(const Scene& scene);
  void draw_playback_controls();

  Ui& ui_;
  std::string title_;
  std::string summary_;
  BattlePlayback playback_;
  std::vector<StackPosition> positions_;
};

/// A button in the board's corner for each battle of the latest step. Returns the one chosen.
const Event* draw_battle_buttons(Ui& ui, const Rect& board, const Scene& scene, bool takes_keys);

}  // namespace redoubt
