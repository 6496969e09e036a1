#include "server/host/player_matches.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

void mark_own_seats(pb::MatchInfo& info, const Header& header, const Digest& key_hash) {
  for (const Seat seat : header.seats.ids()) {
    info.mutable_seats(static_cast<int>(index_of(seat)))
        ->set_mine(header.seats[seat].has_key(key_hash));
  }
}

}  // namespace

void PlayerMatches::list(std::string_view key, std::optional<Codes> only,
                         std::function<void(pb::ServerFrame)> reply) {
  const auto hash = player_key_hash(key);
  if (!hash) return reply(refused_frame(hash.error()));
  worker_.post([this, key_hash = *hash, only = std::move(only), reply = std::move(reply)] {
    loop_.post([this, key_hash, reply, frame = read(key_hash, only)]() mutable {
      if (frame.has_refused()) return reply(std::move(frame));
      // A match in memory also knows who is present, and how long it has waited.
      for (pb::MatchInfo& info : *frame.mutable_matches()->mutable_matches()) {
        const MatchActor* actor = matches_.loaded(info.code());
        if (actor == nullptr) continue;
        info = actor->info();
        mark_own_seats(info, actor->pipeline().header(), key_hash);
      }
      reply(std::move(frame));
    });
  });
}

pb::ServerFrame PlayerMatches::read(const Digest& key_hash, const std::optional<Codes>& only) try {
  constexpr int kMostMatches = 100;
  pb::ServerFrame frame;
  pb::Matches& listed = *frame.mutable_matches();
  // While one is kept, the next match on the same board shares it.
  std::shared_ptr<const Ruleset> ruleset;
  for (const std::string& code : reader_.matches_of_key(key_hash)) {
    if (listed.matches_size() == kMostMatches) break;
    if (only && !only->contains(code)) continue;
    try {
      const Header header = reader_.header(code).value();
      ruleset = library_.for_stored_match(header, reader_);
      pb::MatchInfo info = stored_match_info(*ruleset, header, reader_);
      mark_own_seats(info, header, key_hash);
      *listed.add_matches() = std::move(info);
    } catch (const std::exception& error) {
      log_.debug("Match {} is not listed: {}", printable(code), printable(error.what()));
    }
  }
  return frame;
} catch (const std::exception& error) {
  log_.error("A player's matches cannot be read: {}", printable(error.what()));
  return refused_frame(
      {refusal_code::kBusy, "The server cannot read its disk just now. Try again."});
}

}  // namespace redoubt
