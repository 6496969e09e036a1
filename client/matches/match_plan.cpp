#include "client/matches/match_plan.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/storage/preferences.hpp"
#include "common/base/digest.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

std::string stock_name(std::size_t seat) { return fmt::format("Player {}", seat + 1); }

}  // namespace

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
  if (!seats.empty()) seats[0] = {SeatChoice::kHuman, player, seats[0].level};
}

void MatchPlan::seat_sides(const pb::Catalogue& sampled) {
  *offer.mutable_catalogue()->mutable_sides() = sampled.sides();
  const auto& levels = offer.catalogue().levels();
  const std::string level = levels.empty() ? "" : levels[levels.size() / 2];
  const auto count = std::min(static_cast<std::size_t>(sampled.sides_size()), kMaxSeats);
  for (; seats.size() > count; seats.pop_back()) spare_seats.push_back(seats.back());
  for (; seats.size() < count && !spare_seats.empty(); spare_seats.pop_back())
    seats.push_back(spare_seats.back());
  while (seats.size() < count) seats.push_back({SeatChoice::kBot, stock_name(seats.size()), level});
}

void MatchPlan::mark_unused(const pb::Catalogue& sampled) {
  for (pb::Setting& setting : *offer.mutable_catalogue()->mutable_settings()) {
    const auto twin = std::ranges::find(sampled.settings(), setting.key(), &pb::Setting::key);
    if (twin != sampled.settings().end()) setting.set_is_unused(twin->is_unused());
  }
}

void MatchPlan::keep_name_with_player() {
  const auto is_named = [&](std::size_t seat) { return seats[seat].name != stock_name(seat); };
  std::optional<std::size_t> left;
  std::optional<std::size_t> taken;
  for (std::size_t seat = seats.size(); seat-- > 0;) {
    const bool is_here = seats[seat].kind == SeatChoice::kHuman;
    if (is_here && is_named(seat)) return;
    if (is_here) taken = seat;
    if (is_named(seat)) left = seat;
  }
  if (left && taken) seats[*taken].name = std::exchange(seats[*left].name, stock_name(*left));
}

std::string MatchPlan::fault() const {
  for (int seat = 0; const SeatChoice& seat_choice : seats) {
    const std::string& side = offer.catalogue().sides(seat++).name();
    const std::string fault =
        seat_choice.kind == SeatChoice::kHuman ? name_fault(seat_choice.name) : "";
    if (!fault.empty()) return fmt::format("{}: {}", side, fault);
  }
  return {};
}

GameChoices MatchPlan::choices() const {
  GameChoices chosen;
  pb::Create& create = chosen.create;
  create.set_game(offer.catalogue().game());
  create.set_board(offer.board());
  *create.mutable_arrangement() = arrangement;
  for (const pb::Setting& setting : offer.catalogue().settings())
    (*create.mutable_settings())[setting.key()] = setting.value();
  for (std::uint32_t seat = 0; seat < seats.size(); ++seat) {
    if (seats[seat].kind == SeatChoice::kBot) (*create.mutable_bots())[seat] = seats[seat].level;
    if (seats[seat].kind == SeatChoice::kHuman) chosen.seats_here.push_back(seat);
  }
  chosen.seat_count = seats.size();
  return chosen;
}

void MatchPlan::restore(const GameChoices& last) {
  arrangement = last.create.arrangement();
  for (pb::Setting& setting : *offer.mutable_catalogue()->mutable_settings()) {
    const auto value = last.create.settings().find(setting.key());
    if (value != last.create.settings().end() && !setting.is_seed() &&
        value->second >= setting.least() && value->second <= setting.most())
      setting.set_value(value->second);
  }
  const SeatChoice first = seats.at(0);
  while (seats.size() < last.seat_count)
    seats.push_back({SeatChoice::kBot, stock_name(seats.size()), first.level});
  for (std::uint32_t seat = 0; seat < last.seat_count; ++seat) {
    const auto bot = last.create.bots().find(seat);
    if (bot == last.create.bots().end()) {
      seats[seat].kind =
          std::ranges::count(last.seats_here, seat) > 0 ? SeatChoice::kHuman : SeatChoice::kOpen;
      continue;
    }
    seats[seat].kind = SeatChoice::kBot;
    if (std::ranges::count(offer.catalogue().levels(), bot->second) > 0)
      seats[seat].level = bot->second;
  }
  keep_name_with_player();
  // The seats that only other settings give wait among the spare ones.
  seat_sides(pb::Catalogue(offer.catalogue()));
}

SavedMatch MatchPlan::to_match(const ServerChoice& host) const {
  SavedMatch match = SavedMatch::fresh(host);
  match.title = offer.catalogue().name() + ": " + offer.board_name();
  const GameChoices chosen = choices();
  match.create.emplace(chosen.create).set_token(to_hex(random_digest()));
  for (const std::uint32_t seat : chosen.seats_here) {
    match.seats.push_back(
        {Credentials::fresh(std::string(trimmed(seats[seat].name)), static_cast<Seat>(seat))});
  }
  return match;
}

}  // namespace redoubt
