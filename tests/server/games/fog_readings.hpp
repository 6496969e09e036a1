// Each built-in game's FogReading.
#pragma once

#include "server/testing/secrecy.hpp"

namespace redoubt {

std::optional<Disguise> disguise_conquest(const Ruleset&, const Save&, Seat, const Submission&,
                                          Random&);
std::optional<Disguise> disguise_frontier(const Ruleset&, const Save&, Seat, const Submission&,
                                          Random&);
std::optional<Disguise> disguise_invasion(const Ruleset&, const Save&, Seat, const Submission&,
                                          Random&);
std::optional<Disguise> disguise_skirmish(const Ruleset&, const Save&, Seat, const Submission&,
                                          Random&);
std::optional<Disguise> disguise_starfall(const Ruleset&, const Save&, Seat, const Submission&,
                                          Random&);
std::optional<Disguise> disguise_spies(const Ruleset&, const Save&, Seat, const Submission&,
                                       Random&);

}  // namespace redoubt
