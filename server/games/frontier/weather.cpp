#include "server/games/frontier/weather.hpp"

#include "server/games/frontier/sight.hpp"

namespace redoubt::frontier {

void begin_round(Play& play) {
  const auto& weathers = play.data.weathers;
  State& state = play.state;
  std::vector<Roll> rolls;
  if (state.round > 1) {
    int sides = 0;
    for (const WeatherSpec& each : weathers) sides += each.weight;
    rolls.push_back(play.roll(kForWeather, {}, static_cast<std::uint32_t>(sides)));
    int left = static_cast<int>(rolls[0].value);
    for (const Weather weather : weathers.ids()) {
      if (left > 0) state.weather = weather;
      left -= weathers[weather].weight;
    }
  }
  play.tell(Audience::everyone(), News::kRound, {}, state.round, state.weather,
            weathers[state.weather].range)
      .event.rolls = std::move(rolls);
  for (const Seat seat : state.memories.ids()) look_afresh(play.data, state, seat);
}

}  // namespace redoubt::frontier
