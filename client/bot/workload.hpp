// The standard workload: the one game whose rules a client knows, so that a load run costs the
// server nothing but the turns themselves.
#pragma once

#include "common/base/random.hpp"
#include "common/view/view.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

/// Asks for a match that no run is long enough to finish.
void ask_for_workload(pb::Create& create);

/// Ten random legal moves. They stay in the seat's own region, so the fog does not thin with time.
void choose_workload_turn(const pb::Board& board, const View& view, Seat seat, Random& random,
                          pb::Submit& list);

}  // namespace redoubt
