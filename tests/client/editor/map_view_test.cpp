#include "client/editor/map_view.hpp"

#include <gmock/gmock.h>

#include "common/system/installation.hpp"
#include "server/games/games.hpp"
#include "server/library/library.hpp"

namespace redoubt {
namespace {

TEST(EditorCatalogue, HasTheColoursAndKindsThatTheGameItselfSends) {
  const pb::Catalogue editors = editor_catalogue(load_hex_needs("", "board", "test"));
  Library library(built_in_games());
  library.load_shipped(shipped_data());
  const pb::Catalogue& games = (*library.find(editors.game(), ""))->usual->catalogue();
  const auto twin_of = [](const pb::Term& term, const auto& terms) {
    const auto found = std::ranges::find(terms, term.key(), &pb::Term::key);
    return found == terms.end() ? pb::Term() : *found;
  };
  for (const pb::Term& mark : editors.marks()) {
    EXPECT_EQ(mark.colour(), twin_of(mark, games.marks()).colour()) << mark.key();
  }
  for (const pb::Term& kind : editors.kinds()) {
    EXPECT_EQ(kind.name(), twin_of(kind, games.kinds()).name());
    EXPECT_EQ(kind.structure(), twin_of(kind, games.kinds()).structure()) << kind.key();
  }
  EXPECT_EQ(editors.sides(1).colour(), games.sides(1).colour());
}

}  // namespace
}  // namespace redoubt
