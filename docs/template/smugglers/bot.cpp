#include "smugglers/bot.hpp"

#include <algorithm>

namespace redoubt::smugglers {
namespace {

/// What the cargo is likely to fetch, for each turn that it takes a cart at `from` to sell it.
int worth_of(const Setup& setup, const Knowledge& known, Cargo cargo, PlaceId from) {
  const PlaceSet everywhere = setup.roads.where([](PlaceId) { return true; });
  const int distance = setup.roads.distances(setup.roads.only(from), everywhere)[cargo.village];
  const auto odds = static_cast<int>(odds_of_sale(setup, known.gangs, known.viewer, cargo.village));
  return setup.goods[cargo.good].price * odds / (1 + distance);
}

void drive_to_a_buyer(const Setup& setup, Turn& turn) {
  const auto worth_at = [&](PlaceId village) {
    int worth = 0;
    for (const Cargo cargo : turn.hand())
      worth = std::max(worth, worth_of(setup, turn.known(), cargo, village));
    return worth;
  };
  PlaceId best = turn.gang().cart;
  for (const PlaceId village : setup.roads.links(turn.gang().cart)) {
    if (worth_at(village) > worth_at(best)) best = village;
  }
  turn.play(drive(turn.known().viewer, best));
}

void sell_at_even_odds(const Setup& setup, Turn& turn) {
  const Knowledge& known = turn.known();
  if (odds_of_sale(setup, known.gangs, known.viewer, turn.gang().cart) < 50) return;
  std::vector<Cargo> hand = turn.hand();
  std::ranges::stable_sort(hand, {}, [&](Cargo cargo) { return -setup.goods[cargo.good].price; });
  for (const Cargo cargo : hand) turn.play(sell(cargo));
}

void watch_the_richest_rival(const Setup& setup, Turn& turn, Random& random) {
  const Knowledge& known = turn.known();
  Gangs rivals = known.gangs;
  rivals.erase(rivals.begin() + index_of(known.viewer));
  const auto links = setup.roads.links(std::ranges::max(rivals, {}, &Gang::gold).cart);
  std::vector<PlaceId> ways(links.begin(), links.end());
  random.shuffle(ways);
  for (const PlaceId village : ways) turn.play(post(known.viewer, village));
}

}  // namespace

// Turn passes over what is illegal, such as a second drive when the draft already has one.
Commands finish_turn(const Setup& setup, Turn turn, Random& random) {
  drive_to_a_buyer(setup, turn);
  sell_at_even_odds(setup, turn);
  watch_the_richest_rival(setup, turn, random);
  return turn.commands();
}

}  // namespace redoubt::smugglers
