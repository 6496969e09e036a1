// Legal play with no thought, in any game: the floor that bots are measured against.
#pragma once

#include "server/rules/rules.hpp"

namespace redoubt {

/// A valid list of options picked at random. Throws std::logic_error if the options lead to none.
Commands random_list(const Outlook& outlook, Random& random);

}  // namespace redoubt
