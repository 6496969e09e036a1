// A match before the player is at its board: who has come, the invite link, and the open seats.
#pragma once

#include "client/matches/game_list.hpp"
#include "client/matches/match_session.hpp"
#include "client/ui/menus/board_picture.hpp"

namespace redoubt {

class Lobby {
 public:
  Lobby(Ui& ui, Network& network, MatchSession& session, std::string player);

  /// The session must have a main link. Returns whether to go back.
  bool draw(bool is_covered);

  /// Whether a player without a seat has chosen to look on.
  bool is_watching() const { return is_watching_; }

 private:
  std::shared_ptr<const Sample> sample_of(const SeatLink& link);
  void draw_seat(const SeatLink& link, Seat seat);
  void draw_open_seat(const SeatLink& link, Seat seat);
  void draw_guest_controls(const pb::MatchInfo& match);
  void draw_invite(const ServerUrl& url);

  Ui& ui_;
  Network& network_;
  MatchSession& session_;
  std::string name_;
  bool is_watching_;
  double copied_until_ = 0;
  std::optional<GameList> games_;  ///< From when the lobby is first shown.
  BoardPicture picture_;
};

}  // namespace redoubt
