#include "client/matches/seat_finder.hpp"

#include <algorithm>
#include <cctype>

#include "common/base/digest.hpp"
#include "common/base/files.hpp"

namespace redoubt {

SeatFinder::SeatFinder(Network& network, const SavedMatches& saved_matches, const ServerUrl& server,
                       std::string code)
    : saved_matches_(saved_matches), code_(std::move(code)) {
  try {
    key_ = network.keys.find(server);
  } catch (const InputError& error) {
    fault_ = error.what();
  }
  if (key_.empty()) return;
  ServerUrl address = at_any_node(*network.address_of(server));
  address.player_key = key_;
  list_.emplace(network.loop, std::move(address), network.on_change);
}

std::vector<SavedMatch> SeatFinder::update() {
  std::vector<SavedMatch> found;
  if (!list_) return found;
  try {
    for (const PublicMatches::Entry& entry : list_->entries()) {
      const bool is_wanted = code_.empty() || entry.match.code() == code_;
      if (!is_wanted || !seen_.insert(entry.link.text()).second) continue;
      if (auto match = save_if_new(entry)) found.push_back(std::move(*match));
    }
  } catch (const InputError& error) {
    fault_ = error.what();
  }
  return found;
}

std::optional<SavedMatch> SeatFinder::save_if_new(const PublicMatches::Entry& entry) const {
  const pb::MatchInfo& info = entry.match;
  const ServerUrl server{entry.link.endpoint, entry.link.prefix, "", entry.link.secure};
  SavedMatch match = saved_matches_.for_invite(server.with_match(info.code()), server);
  if (!match.seats.empty() || (code_.empty() && saved_matches_.was_forgotten(match)))
    return std::nullopt;
  for (int number = 0; number < std::min<int>(info.seats_size(), kMaxSeats); ++number) {
    if (!info.seats(number).mine()) continue;
    // The server does not know this token. It is the key that opens the seat.
    match.seats.push_back({{.token = to_hex(random_digest()),
                            .name = info.seats(number).player(),
                            .seat = static_cast<Seat>(number),
                            .player_key = key_},
                           true});
  }
  if (match.seats.empty()) return std::nullopt;
  match.title = info.game() + ": " + info.board_name();
  match.title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(match.title[0])));
  match.begun = std::clamp<std::int64_t>(info.created_at() / 1000, 0, match.begun);
  saved_matches_.change(match, [&](SavedMatch& stored) { stored = match; });
  return match;
}

}  // namespace redoubt
