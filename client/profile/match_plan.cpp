#include "client/profile/match_plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/profile/preferences.hpp"
#include "common/base/digest.hpp"
#include "common/base/text.hpp"

namespace redoubt {

void reseed(pb::Setting& setting) {
  const auto least = static_cast<std::uint64_t>(setting.least());
  const std::uint64_t count = static_cast<std::uint64_t>(setting.most()) - least + 1;
  const std::uint64_t step = count == 0 ? unforeseeable_seed() : unforeseeable_seed() % count;
  setting.set_value(static_cast<std::int64_t>(least + step));
}

MatchPlan::MatchPlan(pb::Games::Offer offered, const std::string& player)
    : offer(std::move(offered)) {
  for (pb::Setting& setting : *offer.mutable_catalogue()->mutable_settings()) {
    if (setting.is_seed()) reseed(setting);
  }
  seat_sides(offer.catalogue());
  if (!chairs.empty()) chairs[0] = {Chair::kHuman, player, chairs[0].level};
}

void MatchPlan::seat_sides(const pb::Catalogue& sampled) {
  *offer.mutable_catalogue()->mutable_sides() = sampled.sides();
  const auto& levels = offer.catalogue().levels();
  const std::string level = levels.empty() ? "" : levels[levels.size() / 2];
  const auto seats = std::min(static_cast<std::size_t>(sampled.sides_size()), kMaxSeats);
  for (; chairs.size() > seats; chairs.pop_back()) spare_chairs.push_back(chairs.back());
  for (; chairs.size() < seats && !spare_chairs.empty(); spare_chairs.pop_back())
    chairs.push_back(spare_chairs.back());
  while (chairs.size() < seats)
    chairs.push_back({Chair::kBot, fmt::format("Player {}", chairs.size() + 1), level});
}

std::string MatchPlan::fault() const {
  for (int seat = 0; const Chair& chair : chairs) {
    const std::string& side = offer.catalogue().sides(seat++).name();
    const std::string fault = chair.kind == Chair::kHuman ? name_fault(chair.name) : "";
    if (!fault.empty()) return fmt::format("{}: {}", side, fault);
  }
  return {};
}

SavedMatch MatchPlan::to_match(const Venue& venue) const {
  SavedMatch match = SavedMatch::fresh(venue);
  match.title = offer.catalogue().name() + ": " + offer.board_name();
  pb::Create& create = match.create.emplace();
  create.set_token(to_hex(random_digest()));
  create.set_game(offer.catalogue().game());
  create.set_board(offer.board());
  *create.mutable_arrangement() = arrangement;
  for (const pb::Setting& setting : offer.catalogue().settings())
    (*create.mutable_settings())[setting.key()] = setting.value();
  for (std::uint32_t seat = 0; seat < chairs.size(); ++seat) {
    const Chair& chair = chairs[seat];
    if (chair.kind == Chair::kBot) (*create.mutable_bots())[seat] = chair.level;
    if (chair.kind != Chair::kHuman) continue;
    match.seats.push_back(
        {Credentials::fresh(std::string(trimmed(chair.name)), static_cast<Seat>(seat))});
  }
  return match;
}

}  // namespace redoubt
