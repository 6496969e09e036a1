// One turn while it is being resolved: the State, the dice, and the events so far.
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/game.hpp"

namespace redoubt::starfall {

struct Play {
  const Data& data;
  Dice& dice;
  State state;
  std::vector<Announcement> events;

  /// The arguments are numbers, ids or enums.
  template <class... Argument>
  Event& tell(Audience audience, News news, Argument... arguments) {
    events.push_back({{index_of(news), {static_cast<std::int64_t>(arguments)...}}, audience});
    return events.back().event;
  }

  template <class... Argument>
  Event& tell_at(PlaceId star, Audience audience, News news, Argument... arguments) {
    Event& event = tell(audience, news, arguments...);
    event.places = {star};
    event.text = state.universe->systems[star].name;
    return event;
  }

  template <class... Argument>
  void tell_at(PlanetId planet, Audience audience, News news, Argument... arguments) {
    Event& event = tell_at(star_of(planet), audience, news, arguments...);
    event.text = planet_name(event.text, planet);
  }

  Roll roll(Purpose purpose, PlaceId place, std::uint32_t sides) {
    return dice.roll({state.round, Seat{}, purpose, place}, sides);
  }

  /// Puts rivals for something at `place` in an order that favours no seat.
  template <class List>
  void draw_lots(List& rivals, PlaceId place) {
    if (rivals.size() < 2) return;
    Event& event = tell(Audience(), News::kLotsDrawn);
    for (auto left = static_cast<std::uint32_t>(rivals.size()); left > 1; --left) {
      const Roll lot = event.rolls.emplace_back(roll(kForPrecedence, place, left));
      std::swap(rivals[left - 1], rivals[lot.value - 1]);
    }
  }

  Resolution<State> finish(std::vector<std::vector<Outcome>> outcomes) && {
    return {std::move(state), std::move(outcomes), std::move(events)};
  }
};

inline Audience both(Seat one, Seat other) { return Audience::only(one) | Audience::only(other); }

}  // namespace redoubt::starfall
