// The clock, and the ways to keep a match moving when someone is away or has had enough.
#pragma once

#include <memory>
#include <string>

#include "client/link/match_link.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class SeatControls {
 public:
  SeatControls(Ui& ui, MatchLink& link) : ui_(ui), link_(link) {}

  /// The time left, if there is a clock.
  void draw_clock();
  /// Whatever the player could do about a stall just now.
  void draw_prompts();

  /// Every seat with what can be done about it. Returns whether to close.
  bool draw_dialog();

 private:
  bool is_running() const;
  bool is_overdue(Seat seat) const;
  void draw_mute(Seat seat);
  void draw_seat(Seat seat);
  void draw_own_actions();
  void draw_consent(Seat seat);
  void ask(pb::ChangeSeat::Action action, Seat seat);

  Ui& ui_;
  MatchLink& link_;
  bool means_to_resign_ = false;
  std::shared_ptr<std::string> fault_ = std::make_shared<std::string>();
};

/// Whether a bot has taken over the link's own seat.
bool is_played_by_bot(const SeatLink& link);
/// Empty if nobody is watching.
std::string spectator_words(const pb::MatchInfo& match);

}  // namespace redoubt
