// The secrecy test for any game: two matches that differ only in what a viewer may not know must
// send that viewer the same bytes.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/match/match_state.hpp"

namespace redoubt {

/// A twin of the match, and of the list about to be played in it.
struct Disguise {
  std::string change;
  Save save;
  Commands list;
  /// Whether the rules let the viewer notice the change in this step, given each match after it.
  std::function<bool(const Save& real, const Save& twin)> is_uncovered;
};

/// A game's fog as its rules page reads, written without the game's own sight code. It gives
/// nothing if it finds nothing hidden.
using FogReading = std::function<std::optional<Disguise>(const Ruleset&, const Save&, Seat viewer,
                                                         const Submission& list, Random&)>;

struct SecrecyReport {
  int compared_at_rest = 0;
  int compared_after_a_step = 0;
  int compared_while_sealed = 0;    ///< With another seat's sealed list as the hidden fact.
  std::optional<std::string> leak;  ///< The first.
};

SecrecyReport test_secrecy(const std::shared_ptr<const Ruleset>& ruleset, const FogReading& reading,
                           std::uint64_t seed);

}  // namespace redoubt
