#include "server/admin/stored_match.hpp"

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "common/protocol/address.hpp"
#include "proto/catalogue.pb.h"
#include "server/library/library.hpp"

namespace redoubt {

Header header_of(ReportReader& reader, const std::string& typed_code) {
  auto found = reader.header(match_code(typed_code));
  if (!found) {
    throw InputError(fmt::format("There is no match '{}'. 'redoubt-admin list' shows them all.",
                                 printable(typed_code)));
  }
  return std::move(*found);
}

StoredMatch::StoredMatch(ReportReader& reader, const std::string& typed_code,
                         const std::vector<GameEntry>& games) {
  reader.begin_snapshot();
  header = header_of(reader, typed_code);
  ruleset = Library(games).for_stored_match(header, reader);
  steps = reader.steps(header.code);
}

Seat StoredMatch::seat_named(const std::string& typed) const {
  const std::string wanted = name_key(typed);
  std::vector<std::string> choices;
  for (const Seat seat : header.seats.ids()) {
    const pb::Side& side = ruleset->catalogue().sides(static_cast<int>(index_of(seat)));
    if (wanted == std::to_string(index_of(seat)) || wanted == name_key(side.key()) ||
        wanted == name_key(side.name())) {
      return seat;
    }
    choices.push_back(fmt::format("{} or {}", index_of(seat), side.key()));
  }
  throw UsageError(printable(
      fmt::format("There is no seat '{}'. Choose from: {}.", typed, fmt::join(choices, ", "))));
}

HeldSeat held_seat(const AdminOptions& options, const std::string& code, const std::string& typed) {
  ReportReader reader(options.data_dir);
  const StoredMatch match(reader, code, options.games);
  const Seat seat = match.seat_named(typed);
  if (!match.header.seats[seat].token_hash) throw InputError("No person holds that seat.");
  return {match.header.code, seat, match.header.seats[seat].player};
}

}  // namespace redoubt
