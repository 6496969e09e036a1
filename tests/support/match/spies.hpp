// A tiny game with sealed, simultaneous turns, for testing what is common to all games.
//
// Three spies walk a ring of places, one step a round. A spy sees its own place and the two beside
// it. Each spy that shares a place rolls a die and scores it. Settings can make the game faulty.
#pragma once

#include <memory>

#include "server/match/ruleset.hpp"

namespace redoubt::spies {

inline constexpr std::uint32_t kSeats = 3;
inline constexpr std::uint32_t kRing = 12;

/// The values of the setting "leak": where the places of unseen spies get out.
enum Leak { kNone, kInView, kInOptions, kInRefusals, kInEvents, kInRevisions, kLeaks };

GameEntry entry();

/// Other settings: "rounds", and "break_in", the round in which an invariant fails.
std::shared_ptr<const Ruleset> ruleset(const Settings& settings = {}, std::uint32_t places = kRing);

/// The list that walks the seat's spy to a place.
Commands walk_to(std::uint32_t place);

}  // namespace redoubt::spies
