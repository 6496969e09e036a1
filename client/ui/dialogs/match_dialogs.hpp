// What the match screen lays over itself.
#pragma once

#include "client/link/match_audit.hpp"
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
  kRules,
  kControls,
  kInvite,
  kOtherDevice
};

DialogClick draw_menu_dialog(Ui& ui, const Scene& scene, bool offers_other_device);
DialogClick draw_rules_dialog(Ui& ui, const Scene& scene);
DialogClick draw_keys_dialog(Ui& ui);

/// There is no audit until the whole match has arrived.
DialogClick draw_result_dialog(Ui& ui, const Scene& scene, const std::optional<MatchAudit>& audit);

}  // namespace redoubt
