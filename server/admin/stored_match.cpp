#include "server/admin/stored_match.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/socket/address.hpp"
#include "server/games/games.hpp"
#include "server/library/library.hpp"

namespace redoubt {

StoredMatch::StoredMatch(Archive& archive, const std::string& typed_code) {
  auto found = archive.header(match_code(typed_code));
  if (!found) {
    throw InputError(fmt::format("There is no match '{}'. 'redoubt-admin list' shows them all.",
                                 printable(typed_code)));
  }
  header = std::move(*found);
  ruleset = Library(built_in_games()).for_stored_match(header, archive);
  steps = archive.steps(header.code);
}

}  // namespace redoubt
