#include "server/host/budget_refusals.hpp"

#include <fmt/format.h>

#include "common/protocol/refusal_codes.hpp"

namespace redoubt {

Refusal storing_too_fast(const BudgetLimits& limits) {
  return {
      refusal_code::kBusy,
      fmt::format(
          "One address may store {} MB a minute (max-stored-mb-per-minute). Try again in a moment.",
          limits.stored_mb_per_minute)};
}

Refusal replaced_too_often(const BudgetLimits& limits) {
  return {refusal_code::kTooManyCommands,
          fmt::format("You have replaced {} commands in this turn, which is the limit "
                      "(max-replaced-commands). Your last list stands.",
                      limits.replaced_commands)};
}

Refusal too_much_queued(const BudgetLimits& limits) {
  return {refusal_code::kBusy,
          fmt::format("Your address has {} bytes of requests waiting, which is the limit "
                      "(max-queued-bytes-per-address). Try again in a moment.",
                      limits.queued_bytes_per_address)};
}

Refusal over_own_memory(const BudgetLimits& limits) {
  return {refusal_code::kBusy,
          fmt::format("The matches in use from one creator's address may take {} MB "
                      "(max-memory-mb-per-address). Try again when fewer are open.",
                      limits.memory_mb_per_address)};
}

Refusal over_total_memory(const BudgetLimits& limits) {
  return {refusal_code::kBusy, fmt::format("The matches in use take the {} MB that the server has "
                                           "for them (max-memory-mb). Try again later.",
                                           limits.memory_mb)};
}

Refusal too_many_live_matches(const BudgetLimits& limits) {
  return {refusal_code::kBusy, fmt::format("The server has {} matches in use, which is the limit "
                                           "(max-live-matches). Try again later.",
                                           limits.live_matches)};
}

Refusal disk_is_full(const BudgetLimits& limits) {
  return {refusal_code::kBusy,
          fmt::format("The server's matches fill {} MB, which is the limit (max-disk-mb). It takes "
                      "no new ones until its admin makes room.",
                      limits.disk_mb)};
}

}  // namespace redoubt
