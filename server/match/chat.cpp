#include "server/match/chat.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

constexpr std::size_t kWidestLine = 500;
constexpr int kMostRoutes = 500;
constexpr std::size_t kMostPlacesInAPlan = 2000;

Refusal muted_refusal() { return {refusal_code::kMuted, "The host has muted you in this match."}; }

Audience team_of(const Ruleset& ruleset, Seat seat) {
  const auto& sides = ruleset.catalogue().sides();
  Audience team;
  for (int other = 0; other < sides.size(); ++other) {
    if (sides[other].team() != sides[static_cast<int>(index_of(seat))].team()) continue;
    team = team | Audience::only(static_cast<Seat>(other));
  }
  return team;
}

}  // namespace

void to_wire(const ChatRecord& line, pb::ChatLine& out) {
  if (line.seat != kNobody) out.set_seat(index_of(line.seat));
  out.set_name(line.name);
  out.set_text(line.text);
  out.set_to_allies(!line.audience.has(kSpectator));
  out.set_at(line.at);
}

std::optional<Refusal> text_refusal(std::string_view words) {
  if (!words.empty() && words.size() <= 4 * kWidestLine && is_printable(words) &&
      display_width(words) <= kWidestLine)
    return std::nullopt;
  return Refusal{refusal_code::kBadText,
                 fmt::format("A line must be 1 to {} printable characters.", kWidestLine)};
}

void Chat::say(Seat seat, const pb::Say& request, CommitPipeline::Done done) {
  const std::string_view words = trimmed(request.text());
  if (const auto refusal = text_refusal(words)) return done(refusal);
  if (pipeline_.header().seats[seat].muted) return done(muted_refusal());
  if (const auto refusal = rate_limit_.take(seat, ports_.uptime())) return done(refusal);
  const ChatRecord line{
      ports_.now(), seat, pipeline_.header().seats[seat].player, std::string(words),
      request.to_allies() ? team_of(pipeline_.ruleset(), seat) : Audience::everyone()};
  pipeline_.enqueue([line] { return Change{.chat = line}; }, std::move(done));
}

bool Chat::reaches(const ChatRecord& line, Seat viewer) const {
  if (viewer == kNobody || !line.audience.has(viewer)) return false;
  return !is_player(viewer) || !is_player(line.seat) ||
         (pipeline_.header().seats[viewer].ignored >> index_of(line.seat) & 1) == 0;
}

std::optional<Refusal> Chat::admit(Seat seat, const pb::Signal& signal) {
  if (pipeline_.header().seats[seat].muted) return muted_refusal();
  std::vector<std::uint32_t> places;
  if (signal.has_ping()) places.push_back(signal.ping());
  for (const pb::Signal::Route& route : signal.plan().routes())
    places.insert(places.end(), route.places().begin(), route.places().end());
  if (signal.plan().routes_size() > kMostRoutes || places.size() > kMostPlacesInAPlan) {
    return Refusal{refusal_code::kTooManyCommands,
                   fmt::format("A plan may have {} routes, and {} places in all.", kMostRoutes,
                               kMostPlacesInAPlan)};
  }
  const int count = pipeline_.ruleset().edition->board->places_size();
  if (signal.body_case() == pb::Signal::BODY_NOT_SET ||
      std::ranges::any_of(places, [&](auto place) { return std::cmp_greater_equal(place, count); }))
    return Refusal{refusal_code::kBadSignal,
                   "A signal is a ping or a plan, at places of the board."};
  return (signal.has_ping() ? rate_limit_ : plan_limit_).take(seat, ports_.uptime());
}

bool Chat::is_shown_signals(Seat viewer, Seat sender) const {
  return reaches({.seat = sender, .audience = team_of(pipeline_.ruleset(), sender)}, viewer);
}

pb::ChatLog Chat::log_for(Seat viewer) const {
  pb::ChatLog log;
  for (const ChatRecord& line : ports_.recent_chat(viewer)) {
    if (reaches(line, viewer)) to_wire(line, *log.add_lines());
  }
  const std::uint32_t ignored = is_player(viewer) ? pipeline_.header().seats[viewer].ignored : 0;
  for (std::uint32_t seat = 0; seat < kMaxSeats; ++seat) {
    if ((ignored >> seat & 1) != 0) log.add_muted(seat);
  }
  return log;
}

}  // namespace redoubt
