// A battle report that can be stepped through, and the buttons that offer the latest ones.
#pragma once

#include "client/play/battle_reel.hpp"
#include "client/ui/match/scene.hpp"

namespace redoubt {

class BattleDialog {
 public:
  /// The event must have a report.
  BattleDialog(Ui& ui, const Scene& scene, const Event& event);

  /// Returns whether it is to close.
  bool draw(const Scene& scene, double seconds);

 private:
  void draw_field(const Scene& scene);
  void draw_transport();

  Ui& ui_;
  std::string title_;
  std::string summary_;
  BattleReel reel_;
  std::vector<Berth> berths_;
};

/// A button in the board's corner for each battle of the latest news. Returns the one chosen.
const Event* draw_battle_buttons(Ui& ui, const Rect& board, const Scene& scene, bool takes_keys);

}  // namespace redoubt
