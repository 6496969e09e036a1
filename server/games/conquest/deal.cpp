#include "server/games/conquest/deal.hpp"

#include <cstdlib>

#include "server/games/conquest/catalogue.hpp"

namespace redoubt::conquest {
namespace {

/// A place is worth more the sooner its region can be taken, and the more that then earns.
int worth_of(const Data& data, PlaceId place) {
  const Region* region = data.region_of(place);
  if (region == nullptr) return 0;
  const auto size = static_cast<int>(region->places.size());
  return 100 * region->bonus / size / size;
}

/// Those that are farthest from all that are dealt, and of those the ones nearest in worth to
/// `like`.
std::vector<PlaceId> candidates(const Data& data, const IdVector<PlaceId, int>& distances,
                                PlaceId like) {
  constexpr int kSimilarWorth = 3;
  int farthest = 0;
  for (const PlaceId place : data.land) farthest = std::max(farthest, distances[place]);
  std::vector<PlaceId> found;
  for (const PlaceId place : data.land) {
    if (distances[place] == farthest) found.push_back(place);
  }
  if (like == kNowhere) return found;
  const auto difference = [&](PlaceId place) {
    return std::abs(worth_of(data, place) - worth_of(data, like));
  };
  const int least = difference(std::ranges::min(found, {}, difference));
  std::erase_if(found, [&](PlaceId place) { return difference(place) > least + kSimilarWorth; });
  return found;
}

void keep_clear_of(PlaceId dealt, const Data& data, IdVector<PlaceId, int>& distances) {
  PlaceSet near = data.graph.only(dealt);
  for (int distance = 0; distance < data.spacing; ++distance, near = data.graph.around(near)) {
    for (const PlaceId place : near) distances[place] = std::min(distances[place], distance);
  }
}

}  // namespace

Holdings deal_places(const Data& data, Dice& dice, std::vector<Roll>& rolls) {
  const Stream stream{1, Seat{}, kDealRoll};
  Holdings places = first_holdings(data);
  IdVector<PlaceId, int> distances(data.graph.size(), data.spacing);
  for (int number = 0; number < data.places_dealt; ++number) {
    std::vector<PlaceId> wave;
    while (wave.size() < data.seats) {
      const auto choices = candidates(data, distances, wave.empty() ? kNowhere : wave[0]);
      rolls.push_back(dice.roll(stream, static_cast<std::uint32_t>(choices.size())));
      keep_clear_of(wave.emplace_back(choices[rolls.back().value - 1]), data, distances);
    }
    std::ranges::copy(dice.shuffle(stream, wave), std::back_inserter(rolls));
    for (const Seat seat : data.all_seats())
      places[wave[index_of(seat)]] = {seat, data.dealt_armies};
  }
  return places;
}

}  // namespace redoubt::conquest
