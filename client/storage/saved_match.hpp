// What this computer must remember of a match in order to return to it, and its form as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/link/seat_link.hpp"
#include "common/protocol/address.hpp"

namespace redoubt {

/// A server's address, or nothing for the one that the client runs itself.
using ServerChoice = std::optional<ServerUrl>;

struct SavedDraft {
  std::uint32_t decision = 0;
  Commands commands;
  bool operator==(const SavedDraft&) const = default;
};

struct SavedSeat {
  /// Its `seat` is always set, and its `player_key` only if the seat was found by that key.
  Credentials credentials;
  bool is_held = false;  ///< The server has accepted the token.
  SavedDraft draft;
  std::int64_t chat_read = 0;  ///< The time of the last line shown, in Unix milliseconds.
  AheadPlan ahead;
  bool operator==(const SavedSeat&) const = default;
};

struct SavedMatch {
  std::string id;  ///< Names its file. It is random, since the file comes before the code does.
  ServerChoice host;
  std::string code;                  ///< Empty until the server has made the match.
  std::optional<pb::Create> create;  ///< If it was made here. It holds the creator's token.
  std::string title;
  std::int64_t begun = 0;  ///< In seconds since 1970.
  std::vector<SavedSeat> seats;

  static SavedMatch fresh(const ServerChoice& host, std::string code = "");

  /// Null if no seat has the token.
  SavedSeat* seat_with(const std::string& token);
};

std::string saved_match_text(const SavedMatch& match);

/// Throws InputError naming `source`. The id is left empty.
SavedMatch parse_saved_match(std::string_view text, const std::string& source);

}  // namespace redoubt
