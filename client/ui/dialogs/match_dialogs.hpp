// What the match screen lays over itself.
#pragma once

#include "client/ui/painters/scene.hpp"

namespace redoubt {

enum class DialogClick {
  kNothing,
  kClose,
  kSettings,
  kLeave,
  kReplay,
  kPlayers,
  kRematch,
  kSwappedRematch,
  kAlerts,
  kQuickGame,
  kRules,
  kControls,
  kInvite,
  kOtherDevice
};

DialogClick draw_menu_dialog(Ui& ui, const Scene& scene, bool offers_other_device);
DialogClick draw_rules_dialog(Ui& ui, const Scene& scene);
DialogClick draw_keys_dialog(Ui& ui, const Scene& scene);

}  // namespace redoubt
