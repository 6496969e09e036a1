// One seat's screen for a match that has started: the board, the panels, planning and replays.
#pragma once

#include <memory>

#include "client/link/match_audit.hpp"
#include "client/link/match_link.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

struct MatchPreferences {
  double animation_speed = 1;  ///< 0 shows each result at once.
  bool minimap = true;
};

class MatchScreen {
 public:
  enum class Request {
    kStay,
    kSettings,
    kLeave,
    kRematch,
    kSwappedRematch,
    kInvite,
    kOtherDevice,
    kAlerts,
    kQuickGame
  };

  /// The seat must have its board and its first View. The link must call `ui.redraw()` on any
  /// change. The first three arguments must outlive the screen.
  MatchScreen(Ui& ui, MatchLink& link, const MatchPreferences& preferences,
              bool offers_other_device = false, MatchAudit::RunRules run_rules = {});
  ~MatchScreen();

  /// Reads this frame's input and fills the window. While `is_covered`, as by a dialog of the
  /// caller's, it takes no keys. Anything that happened since the last call is played back first.
  Request draw(bool is_covered = false);

  /// Whether there is something that the player has not been shown yet, or is still reading.
  bool has_unshown_events() const;

  /// The next call of `draw` plays nothing back.
  void skip_to_present();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace redoubt
