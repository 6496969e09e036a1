// Checks that a stored match is the one that was played.
#pragma once

#include <optional>
#include <string>

#include "server/match/records.hpp"

namespace redoubt {

struct Verification {
  std::uint32_t steps = 0;  ///< Those that passed.
  std::uint32_t rolls = 0;
  std::uint32_t rerun = 0;           ///< The steps made under today's rules, and so played again.
  std::optional<std::string> fault;  ///< What is wrong with step number `steps`.
};

/// Checks each step's dice and its link in the chain, and plays it again where the rules allow.
Verification verify_match(const Ruleset& ruleset, const Header& header, const StepReader& steps);

}  // namespace redoubt
