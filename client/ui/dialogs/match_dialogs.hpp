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
  kRules,
  kControls,
  kInvite,
  kOtherDevice
};

DialogClick draw_menu_dialog(Ui& ui, const Scene& scene, bool offers_other_device);
DialogClick draw_rules_dialog(Ui& ui, const Scene& scene);
DialogClick draw_keys_dialog(Ui& ui);

/// `dice` is the verdict on the dice, once there is one.
DialogClick draw_result_dialog(Ui& ui, const Scene& scene,
                               const std::optional<tl::expected<std::size_t, std::string>>& dice);

}  // namespace redoubt
