// One step of a match while it is being played: the State, the dice, and the events so far.
#pragma once

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"

namespace redoubt::frontier {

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

  Roll roll(Purpose purpose, PlaceId place, std::uint32_t sides) {
    return dice.roll({state.round, state.seat, purpose, place}, sides);
  }

  Resolution<State> finish(std::vector<std::vector<Outcome>> outcomes) && {
    return {std::move(state), std::move(outcomes), std::move(events)};
  }
};

}  // namespace redoubt::frontier
