#include "server/games/starfall/bot/orders.hpp"

#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall::bot {

Orders::Orders(Sketch sketch, const Level& level, Random& random)
    : sketch_(std::move(sketch)), level_(&level), random_(&random), drafted_(commands().size()) {
  std::uint32_t raised = own().fleets_raised;
  for (const Command& command : draft()) {
    taken_.insert(taken_.end(), command.pieces.begin(), command.pieces.end());
    if (command.kind == kSplit) taken_.push_back(PieceId{--raised});
  }
  std::ranges::sort(taken_);
}

bool Orders::is_drafted(Verb verb, PlaceId star) const {
  return std::ranges::any_of(draft(), [&](const Command& command) {
    return command.kind == verb && (star == kNowhere || command.places.front() == star);
  });
}

std::vector<PieceId> Orders::free_fleets(Kind kind) const {
  std::vector<PieceId> found;
  for (const Fleet& one : own().fleets) {
    if (one.is_in_flight() || std::ranges::binary_search(taken_, one.id)) continue;
    if (strength_of(own(), one).kind() == kind) found.push_back(one.id);
  }
  return found;
}

std::int64_t Orders::appeal(std::int64_t worth, PlaceId from, PlaceId goal) {
  // Nebulae are left out: this is asked for every pair of fleet and goal.
  const int way = light_years(data().galaxy.stars[from], data().galaxy.stars[goal]);
  const int speed = fleet_speed(data(), own());
  const auto jitter = random_->below(static_cast<std::size_t>(tuning().jitter) + 1);
  return worth * (100 + static_cast<std::int64_t>(jitter)) * speed / (way + 2 * speed);
}

}  // namespace redoubt::starfall::bot
