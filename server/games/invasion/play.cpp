#include "server/games/invasion/play.hpp"

#include <algorithm>

#include "server/games/invasion/knowledge.hpp"

namespace redoubt::invasion {

Play::Play(const Data& fixed, State before, Dice& dice)
    : data(fixed), state(std::move(before)), dice_(dice), field_(field_of(data, state)) {
  for (const Team team : kTeams) seen_[team] = sight_of(data, field_, team);
}

Piece& Play::find(Team team, PlaceId place, Kind kind) {
  return *std::ranges::find_if(army(field_.stacks[team][place].side), [&](const Piece& piece) {
    return piece.place == place && piece.kind == kind && !piece.driven_off;
  });
}

Outcome Play::outcome(Fate fate, const Command& command) const {
  if (command.pieces.empty()) return {index_of(fate)};
  const std::size_t row = data.sides[state.turn].first_row + index_of(command.pieces[0]) - 1;
  return {index_of(fate), static_cast<std::int64_t>(row)};
}

void Play::kill(Piece& piece) {
  shift(piece, data.sides[piece.side].fallen);
  piece.origin = kNowhere;
  piece.driven_off = false;
}

void Play::set_owner(PlaceId place, Seat side) {
  state.owners[place] = field_.owners[place] = side;
}

void Play::capture(PlaceId place) {
  const Seat side = state.turn;
  set_owner(place, side);
  tell_everyone(news(News::kCaptured, {place}, side, place));
  if (side == kDefender && data.cities.has(place)) ++state.cities_retaken;
  if (field_.foes(side, place)[Kind::kLaser] > 0) {
    Piece& laser = find(Team::kDefence, place, Kind::kLaser);
    kill(laser);
    ++state.lasers_destroyed[index_of(side)];
    tell_players(news(News::kLaserDestroyed, {place}, side, place));
    concerns(laser);
  }
  observe(team_of(side), place);
}

Roll Play::roll(Purpose purpose, PlaceId place, int die) {
  return dice_.roll({state.round, state.turn, static_cast<std::uint16_t>(purpose), place},
                    static_cast<std::uint32_t>(die));
}

void Play::observe(Team team, PlaceId place) {
  seen_[team].add(place);
  state.memory[team][place] = {field_.stacks[foe_of(team)][place], state.round};
}

Audience Play::members_of(Team team) const {
  Audience members;
  for (const Seat side : data.sides.ids()) {
    if (team_of(side) == team) members = members | Audience::only(side);
  }
  return members;
}

void Play::tell(Audience audience, Event event) { events_.push_back({std::move(event), audience}); }

void Play::concerns(const Piece& piece) {
  const auto full_account =
      std::ranges::find(events_.rbegin(), events_.rend(), false, &Announcement::echo);
  full_account->piece = static_cast<std::int64_t>(data.sides[piece.side].first_row) +
                        (&piece - army(piece.side).data());
}

void Play::tell_everyone(Event event) { tell(Audience::everyone(), std::move(event)); }

void Play::tell_players(Event event) {
  tell(members_of(Team::kDefence) | members_of(Team::kInvaders), std::move(event));
}

void Play::tell_team(Team team, Event event) { tell(members_of(team), std::move(event)); }

void Play::tell_shared_turn() {
  const std::vector<Seat> sides = sides_in_turn(data, state);
  const auto heading = [&](Seat side) { return news(News::kSharedTurn, {}, state.round, side); };
  std::uint16_t others = Audience::everyone().bits();
  for (const Seat side : std::span(sides).subspan(1)) {
    events_.push_back({heading(side), Audience::only(side), true});
    others ^= Audience::only(side).bits();
  }
  tell(Audience(others), heading(sides[0]));
}

bool Play::tell_onlookers(Seat side, Event event) {
  const Team foe = foe_of(team_of(side));
  const bool seen =
      std::ranges::all_of(event.places, [&](PlaceId place) { return saw(foe, place); });
  if (seen) events_.push_back({event, members_of(foe), true});
  tell_team(team_of(side), std::move(event));
  return seen;
}

void Play::tell_route(Seat side, std::initializer_list<Kind> travellers, Event event) {
  if (tell_onlookers(side, std::move(event))) return;
  const Team foe = foe_of(team_of(side));
  std::vector<PlaceId> part;
  std::ranges::copy_if(events_.back().event.places, std::back_inserter(part),
                       [&](PlaceId place) { return saw(foe, place); });
  if (part.empty()) return;
  for (const Kind kind : travellers) {
    events_.push_back({news(News::kSighted, part, side, kind, part.back()), members_of(foe), true});
  }
}

Resolution<State> Play::finish(std::vector<std::vector<Outcome>> outcomes) && {
  for (const Team team : kTeams) {
    for (const PlaceId place : sight_of(data, field_, team)) observe(team, place);
  }
  return {std::move(state), std::move(outcomes), std::move(events_)};
}

}  // namespace redoubt::invasion
