// How the match ended: who won, how each side fared round by round, and whether the dice were fair.
#pragma once

#include "client/link/counter_history.hpp"
#include "client/link/match_audit.hpp"
#include "client/ui/dialogs/match_dialogs.hpp"

namespace redoubt {

/// There is no audit and no history until the whole match has arrived.
DialogClick draw_result_dialog(Ui& ui, const Scene& scene, const std::optional<MatchAudit>& audit,
                               const std::optional<CounterHistory>& history);

}  // namespace redoubt
