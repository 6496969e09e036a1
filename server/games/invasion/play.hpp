// One step while it is being played: the State, the dice, and the events so far.
#pragma once

#include <initializer_list>

#include "server/games/invasion/field.hpp"
#include "server/rules/game.hpp"

namespace redoubt::invasion {

/// An event whose arguments are numbers, ids or enums.
template <class... Argument>
Event news(News kind, std::vector<PlaceId> places, Argument... arguments) {
  return {index_of(kind), {static_cast<std::int64_t>(arguments)...}, std::move(places)};
}

inline Event with_roll(Event event, const Roll& roll) {
  event.rolls.push_back(roll);
  return event;
}

class Play {
 public:
  Play(const Data& fixed, State before, Dice& dice);

  const Data& data;
  State state;

  /// Owners and pieces change only through this class, which keeps the counts in step.
  const Field& field() const { return field_; }
  std::span<Piece> army(Seat side) { return army_of(data, state, side); }

  /// The piece of the side whose turn it is.
  Piece& piece(PieceId handle) { return army(state.turn)[index_of(handle) - 1]; }

  /// One of a team's pieces of this kind that is in this place and has not been driven off.
  Piece& find(Team team, PlaceId place, Kind kind);

  Outcome outcome(Fate fate, const Command& command) const;

  void shift(Piece& piece, PlaceId to) { field_.shift(piece, to); }
  void kill(Piece& piece);

  /// Hands a place over and says nothing.
  void set_owner(PlaceId place, Seat side);

  /// The side whose turn it is takes the territory, and any laser there is destroyed.
  void capture(PlaceId place);

  Roll roll(Purpose purpose, PlaceId place, int die);

  /// Whether the team saw the place before this step, or has fought there since.
  bool saw(Team team, PlaceId place) const { return seen_[team].has(place); }

  /// The team sees the place as it now is, and remembers it.
  void observe(Team team, PlaceId place);

  void tell(Audience audience, Event event);
  void tell_everyone(Event event);
  void tell_players(Event event);
  void tell_team(Team team, Event event);
  /// Begins the invaders' turn in the log. Each of them reads its own name first.
  void tell_shared_turn();

  /// Tells the side's team, and its enemy if that saw all of the event's places. Returns whether
  /// the enemy was told.
  bool tell_onlookers(Seat side, Event event);

  /// The same for pieces that travel along the event's places. An enemy that saw only some of
  /// those is told only of them.
  void tell_route(Seat side, std::initializer_list<Kind> travellers, Event event);

  /// Notes, for admins, the piece that the last event was about.
  void concerns(const Piece& piece);

  /// Updates what each team remembers, and ends the step.
  Resolution<State> finish(std::vector<std::vector<Outcome>> outcomes) &&;

 private:
  Audience members_of(Team team) const;

  Dice& dice_;
  Field field_;
  ByTeam<PlaceSet> seen_;
  std::vector<Announcement> events_;
};

}  // namespace redoubt::invasion
