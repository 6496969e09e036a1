#include "server/match/chat.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kWidestLine = 500;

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

void Chat::say(Seat seat, const pb::Say& request, CommitPipeline::Done done) {
  const std::string_view words = trimmed(request.text());
  if (words.empty() || words.size() > 4 * kWidestLine || !is_printable(words) ||
      display_width(words) > kWidestLine) {
    return done(Refusal{refusal_code::kBadText,
                        fmt::format("A line must be 1 to {} printable characters.", kWidestLine)});
  }
  if (pipeline_.header().seats[seat].muted)
    return done(Refusal{refusal_code::kMuted, "The host has muted you in this match."});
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
