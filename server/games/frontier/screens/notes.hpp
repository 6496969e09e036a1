// A draft with the remarks that go with it: what each command is, and what may go wrong.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

OrRefusal<Plan<Knowledge>> plan_of(const Data& data, const Knowledge& known, Draft draft);

}  // namespace redoubt::frontier
