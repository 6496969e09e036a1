#include "server/match/seating.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"

namespace redoubt {
namespace {

constexpr std::uint32_t kShortestWait = 60;
constexpr std::size_t kWidestName = 32;
constexpr std::size_t kLongestName = 4 * kWidestName;

OrRefusal<Seat> open_seat(const Ruleset& ruleset, const Header& header, std::uint32_t number) {
  if (number >= header.seats.size()) {
    return decline(refusal_code::kUnknownSeat,
                   fmt::format("There is no seat {}; they run from 0 to {}.", number,
                               header.seats.size() - 1));
  }
  const auto seat = static_cast<Seat>(number);
  if (!header.seats[seat].is_open()) {
    return decline(refusal_code::kSeatTaken,
                   fmt::format("The {} seat is taken.", ruleset.lexicon.side(seat)));
  }
  return seat;
}

OrRefusal<Header> with_bot(const Ruleset& ruleset, Header header, std::uint32_t number,
                           const std::string& asked_level) {
  const auto level = ruleset.level(asked_level);
  if (!level) return tl::unexpected(level.error());
  const auto seat = open_seat(ruleset, header, number);
  if (!seat) return tl::unexpected(seat.error());
  header.seats[*seat].bot = *level;
  return header;
}

/// The name, with a number after it if it could be taken for another player's or for a bot's.
std::string distinct_name(const Ruleset& ruleset, const Header& header, std::string name) {
  std::set<std::string> taken{"you", name_key(kErasedName)};
  for (const std::string& level : ruleset.catalogue().levels())
    taken.insert(name_key(level + " bot"));
  for (const SeatRecord& seat : header.seats) taken.insert(name_key(seat.player));
  if (!taken.contains(name_key(name))) return name;
  constexpr std::size_t kRoomForNumber = 5;
  while (!is_utf8(name) || display_width(name) + kRoomForNumber > kWidestName ||
         name.size() + kRoomForNumber > kLongestName)
    name.pop_back();
  for (int number = 2;; ++number) {
    std::string numbered = fmt::format("{} ({})", name, number);
    if (!taken.contains(name_key(numbered))) return numbered;
  }
}

OrRefusal<Seating> seat_new_token(const Ruleset& ruleset, const Header& header,
                                  const pb::Join& join, const Digest& token) {
  const std::string_view name = trimmed(join.name());
  if (join.name().empty())
    return decline(refusal_code::kUnknownToken, "That token has no seat in this match.");
  if (header.phase != Phase::kLobby && header.phase != Phase::kRunning)
    return decline(refusal_code::kMatchOver, "This match takes no more players.");
  const auto first_open = std::ranges::find_if(header.seats, &SeatRecord::is_open);
  if (first_open == header.seats.end())
    return decline(refusal_code::kMatchFull, "Every seat is taken.");
  if (auto refusal = name_refusal(name)) return tl::unexpected(std::move(*refusal));
  const auto nonce = from_hex(join.nonce());
  if (!nonce && header.phase == Phase::kLobby)
    return decline(refusal_code::kBadNonce, "A nonce must be 64 hexadecimal digits.");
  const auto seat =
      open_seat(ruleset, header,
                join.has_seat() ? join.seat()
                                : static_cast<std::uint32_t>(first_open - header.seats.begin()));
  if (!seat) return tl::unexpected(seat.error());

  Seating seating{*seat, header};
  seating.changed->seats[*seat] = {
      distinct_name(ruleset, header, std::string(name)), "", token,
      header.phase == Phase::kLobby ? nonce : header.seats[*seat].nonce};
  return seating;
}

}  // namespace

std::optional<Refusal> name_refusal(std::string_view name) {
  if (name.size() <= kLongestName && is_printable(name) && display_width(name) > 0 &&
      !name_key(name).empty() && display_width(name) <= kWidestName)
    return std::nullopt;
  return Refusal{refusal_code::kBadName,
                 fmt::format("A name must be 1 to {} printable characters.", kWidestName)};
}

OrRefusal<Digest> token_hash(std::string_view token) {
  const auto bytes = from_hex(token);
  if (!bytes) return decline(refusal_code::kBadToken, "A token must be 64 hexadecimal digits.");
  return sha256(bytes_of(*bytes));
}

OrRefusal<Digest> player_key_hash(std::string_view key) {
  if (const auto hash = token_hash(key)) return *hash;
  return decline(refusal_code::kBadPlayerKey, "A player key must be 64 hexadecimal digits.");
}

OrRefusal<Header> new_header(const Ruleset& ruleset, const pb::Create& create,
                             std::uint32_t usual_absence_s) {
  const auto creator = token_hash(create.token());
  if (!creator) return tl::unexpected(creator.error());
  OrRefusal<Header> header =
      Header{.edition = ruleset.edition->hash, .settings = ruleset.settings(), .creator = *creator};
  header->seats.resize(ruleset.seats());
  const pb::Arrangement& asked = create.arrangement();
  header->arrangement = {
      asked.listed(),          asked.clock_s(),
      asked.clock_seats_bot(), asked.absence_s() != 0 ? asked.absence_s() : usual_absence_s,
      asked.announced(),       asked.late_rounds()};
  for (const std::uint32_t seconds : {asked.clock_s(), asked.absence_s()}) {
    if (seconds == 0 || (seconds >= kShortestWait && seconds <= kLongestWait)) continue;
    return decline(refusal_code::kBadArrangement,
                   fmt::format("A clock or absence limit must be from {} to {} seconds, not {}.",
                               kShortestWait, kLongestWait, seconds));
  }
  for (const auto& [seat, level] : create.bots()) {
    if (header) header = with_bot(ruleset, std::move(*header), seat, level);
  }
  return header;
}

OrRefusal<Seating> take_seat(const Ruleset& ruleset, const Header& header, const pb::Join& join,
                             const std::string& address) {
  const auto token = token_hash(join.token());
  if (!token) return tl::unexpected(token.error());
  std::optional<Digest> key;
  if (!join.player_key().empty()) {
    const auto hash = player_key_hash(join.player_key());
    if (!hash) return tl::unexpected(hash.error());
    key = *hash;
  }
  for (const Seat seat : header.seats.ids()) {
    const SeatRecord& record = header.seats[seat];
    if (record.token_hash != *token) continue;
    return Seating{.seat = seat, .new_key = key && !record.has_key(*key) ? key : std::nullopt};
  }
  if (key && join.name().empty() && join.has_seat() && join.seat() < header.seats.size()) {
    const auto seat = static_cast<Seat>(join.seat());
    if (header.seats[seat].has_key(*key)) return Seating{seat};
  }
  auto seating = seat_new_token(ruleset, header, join, *token);
  if (!seating) return seating;
  const auto is_kicked = [&](const Digest& hash) {
    return hash == *token || hash == key || hash == sha256(address);
  };
  if (std::ranges::any_of(header.kicked, is_kicked))
    return decline(refusal_code::kKicked, "The host has removed you from this match.");
  SeatRecord& taken = seating->changed->seats[seating->seat];
  taken.address = address;
  if (key) add_key(taken, *key);
  return seating;
}

void add_key(SeatRecord& seat, const Digest& key_hash) {
  constexpr std::size_t kMostKeys = 8;
  if (seat.key_hashes.size() >= kMostKeys) seat.key_hashes.erase(seat.key_hashes.begin());
  seat.key_hashes.push_back(key_hash);
}

OrRefusal<Header> seat_bot(const Ruleset& ruleset, Header header, const pb::SeatBot& request) {
  if (header.phase != Phase::kLobby)
    return decline(refusal_code::kNotInLobby, "Bots are seated only in the lobby.");
  return with_bot(ruleset, std::move(header), request.seat(), request.level());
}

}  // namespace redoubt
