#include "client/profile/match_plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/profile/preferences.hpp"
#include "common/base/digest.hpp"
#include "common/base/text.hpp"

namespace redoubt {

MatchPlan::MatchPlan(pb::Games::Offer offered, const std::string& player)
    : offer(std::move(offered)) {
  const auto& levels = offer.catalogue().levels();
  const std::string level = levels.empty() ? "" : levels[levels.size() / 2];
  const int seats = std::min(offer.catalogue().sides_size(), static_cast<int>(kMaxSeats));
  for (int seat = 0; seat < seats; ++seat) {
    chairs.push_back(seat == 0 ? Chair{Chair::kHuman, player, level}
                               : Chair{Chair::kBot, fmt::format("Player {}", seat + 1), level});
  }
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
