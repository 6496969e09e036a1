// One step of a match while it is being played: the State, the dice, and the events so far.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

/// The side alone, or for pirates nobody.
inline Audience only(Seat seat) { return Audience(bit_of(seat)); }

/// The wording for what a piece of this owner does.
constexpr News as_done_by(Seat owner, News news) {
  constexpr std::array kOfSides{News::kMoved,         News::kMovedOutOfSight, News::kSighted,
                                News::kAmbushed,      News::kMissed,          News::kHit,
                                News::kFiredAtUnseen, News::kReacted,         News::kDestroyed};
  if (owner != kNobody) return news;
  return static_cast<News>(index_of(News::kPirateMoved) +
                           (std::ranges::find(kOfSides, news) - kOfSides.begin()));
}

struct Play {
  const Data& data;
  Dice& dice;
  State state;
  std::vector<Announcement> events;

  /// The arguments are numbers, ids or enums.
  template <class... Argument>
  Announcement& tell(Audience audience, News news, std::vector<PlaceId> places,
                     Argument... arguments) {
    return events.emplace_back(Announcement{
        {index_of(news), {static_cast<std::int64_t>(arguments)...}, std::move(places)}, audience});
  }

  /// For the events whose arguments are a piece's side, its kind and a place.
  Announcement& tell_of(Audience audience, News news, std::vector<PlaceId> places, Seat owner,
                        Kind kind) {
    const PlaceId last = places.back();
    return tell(audience, as_done_by(owner, news), std::move(places), cell_of(owner), kind, last);
  }

  Roll roll(Purpose purpose, PlaceId place, std::uint32_t sides) {
    return dice.roll({state.round, state.seat, purpose, place}, sides);
  }

  Resolution<State> finish(std::vector<std::vector<Outcome>> outcomes) && {
    return {std::move(state), std::move(outcomes), std::move(events)};
  }
};

}  // namespace redoubt::frontier
