// A match before the player is at its board: who has come, the invite link, and the open seats.
#pragma once

#include "client/matches/game_list.hpp"
#include "client/matches/match_session.hpp"
#include "client/ui/menus/board_picture.hpp"
#include "client/ui/menus/invite_view.hpp"
#include "client/ui/menus/screen.hpp"
#include "client/ui/panels/chat_view.hpp"

namespace redoubt {

class Lobby {
 public:
  Lobby(ScreenContext& context, MatchSession& session);

  /// The session must have a main link. Returns whether to go back.
  bool draw(bool is_covered);

  /// Whether a player without a seat has chosen to look on.
  bool is_watching() const { return is_watching_; }
  const std::string& spectator_name() const { return spectator_name_; }
  /// Whether the player has just asked for the dialog of turn alerts.
  bool take_wish_for_alerts() { return std::exchange(wants_alerts_, false); }

 private:
  std::shared_ptr<const Sample> sample_of(const SeatLink& link);
  void draw_heading(const SeatLink& link);
  void draw_board(const SeatLink& link);
  void draw_players(const SeatLink& link);
  void draw_seat(const SeatLink& link, Seat seat);
  void draw_setting_of(Seat seat, const pb::Setting& setting);
  void draw_open_seat(const SeatLink& link, Seat seat);
  void draw_name(const SeatLink& link);
  void draw_chat();
  void draw_readiness(const pb::MatchInfo& match);
  void draw_watching(const pb::MatchInfo& match);
  bool may_sit(const SeatLink& link) const;
  void sit(Seat seat);

  ScreenContext& context_;
  Ui& ui_ = context_.ui;
  MatchSession& session_;
  std::string name_;
  bool is_watching_;
  std::string spectator_name_ = context_.player.empty() ? "Guest" : context_.player;
  std::optional<bool> is_ready_;  ///< Unset until the player has touched the switch.
  bool wants_alerts_ = false;
  bool has_been_shown_ = false;
  InviteView invite_;
  ChatView chat_;
  std::optional<GameList> games_;  ///< From when the lobby is first shown.
  BoardPicture picture_;
};

}  // namespace redoubt
