// Who sits where: making a match's header, and giving out its seats.
#pragma once

#include <optional>
#include <string_view>

#include "proto/protocol.pb.h"
#include "server/match/records.hpp"

namespace redoubt {

/// The most seconds for a clock or an absence limit.
inline constexpr std::uint32_t kLongestWait = 30 * 86'400;

inline constexpr std::string_view kErasedName = "(erased)";

inline tl::unexpected<Refusal> decline(std::string code, std::string reason) {
  return tl::unexpected(Refusal{std::move(code), std::move(reason)});
}

/// Why a person cannot be called this, if they cannot.
std::optional<Refusal> name_refusal(std::string_view name);

/// The hash that is stored in place of a token.
OrRefusal<Digest> token_hash(std::string_view token);

/// The same for a player key.
OrRefusal<Digest> player_key_hash(std::string_view key);

/// The caller gives the header its code, seed and time.
OrRefusal<Header> new_header(const Ruleset& ruleset, const pb::Create& create,
                             std::uint32_t usual_absence_s = 600);

struct Seating {
  Seat seat{};
  std::optional<Header> changed;  ///< Nothing if the token or the key already had the seat.
  std::optional<Digest> new_key;  ///< The hash of a key that the seat has yet to store.
};

OrRefusal<Seating> take_seat(const Ruleset& ruleset, const Header& header, const pb::Join& join,
                             const std::string& address = "");

/// A seat keeps only its latest few keys.
void add_key(SeatRecord& seat, const Digest& key_hash);

/// The caller has checked that the requester may.
OrRefusal<Header> seat_bot(const Ruleset& ruleset, Header header, const pb::SeatBot& request);

}  // namespace redoubt
