// A page of what one viewer was told, rebuilt from the stored steps.
#pragma once

#include "proto/protocol.pb.h"
#include "server/match/records.hpp"

namespace redoubt {

struct HistoryQuery {
  Seat viewer{};  ///< The referee has a revision for every step.
  std::uint32_t after = 0;
  bool with_views = false;
  std::optional<std::uint32_t> before_round;  ///< The page ends at the first step that reaches it.
};

pb::History history_page(const Ruleset& ruleset, const StepReader& steps,
                         const HistoryQuery& query);

}  // namespace redoubt
