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

}  // namespace redoubt
