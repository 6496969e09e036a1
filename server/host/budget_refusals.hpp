// What a client is told when a budget is used up. Each names its setting.
#pragma once

#include "common/view/command.hpp"
#include "server/budget/budget_limits.hpp"

namespace redoubt {

Refusal storing_too_fast(const BudgetLimits& limits);
Refusal replaced_too_often(const BudgetLimits& limits);
Refusal too_much_queued(const BudgetLimits& limits);
Refusal over_own_memory(const BudgetLimits& limits);
Refusal over_total_memory(const BudgetLimits& limits);
Refusal too_many_live_matches(const BudgetLimits& limits);
Refusal disk_is_full(const BudgetLimits& limits);

}  // namespace redoubt
