// Where players ask to be told of their turn while the client is closed. What they choose holds for
// every match that they then open on this device.
#pragma once

#include "client/matches/match_session.hpp"
#include "client/ui/menus/screen.hpp"

namespace redoubt {

/// Sees that the server knows what the player has chosen. Call it in every frame.
void send_alert_choices(ScreenContext& context, MatchSession& session);

class AlertsDialog {
 public:
  explicit AlertsDialog(ScreenContext& context)
      : context_(context), typed_(context.preferences.mention.value_or("")) {}

  /// Returns whether it stays open.
  bool draw(const SeatLink& link);

 private:
  void draw_push(const SeatLink& link);
  void draw_mention(const SeatLink& link);

  ScreenContext& context_;
  Ui& ui_ = context_.ui;
  std::string typed_;
};

}  // namespace redoubt
