// The State as tables. What is missing is -1. The texts are the stars' names, then the designs',
// then those of the designs that were met.
//
//   turn      round, ending, planets settled, planets in all
//   places    whoever has most people there, how many planets
//   planets   size, soil; by star and orbit
//   empires   population, reserve, three usual shares, research pace, fleets raised
//   research  for each seat, for each field: weight, level, points
//   designs   seat, size, two pairs of weapon and mounts, armour, pod
//   colonies  seat, planet, population, siege, three each of works, savings and shares, besieger
//   yards     seat, star, pace, points
//   queues    seat, star, design, count
//   pieces    kind, owner, place, id, goal, flown, mission
//   stacks    seat, fleet, design, count
//   explored  seat, star, the round when it was last seen (0 if it is in sight)
//   holdings  seat, planet, owner, population
//   contacts  seat, owner, place, goal, thousandths flown, kind, ships, tonnage, armed tonnage
//   offers    from, to, is a loan; credits, field and planet each way; level, estate value
//   loans     lender, borrower, payment, payments left
//
// Version 2 adds these. Each has a row only where something differs from version 1.
//
//   rulers       seat, race, usual share for bases, and for each field its choices as bits
//   bays         seat, design, bays
//   bases        seat, planet, bases, savings, share
//   rallies      seat, star, rally point, repeats
//   doctrines    seat, fleet, target, range, retreat
//   seen_bases   seat, planet, bases
//   met          seat, owner, size, two weapons and mounts, armour, weapons level, kBattleBoosts
//   pact_offers  the row of offers, kind
//   pacts        two seats, kind, rounds left
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/save.hpp"

namespace redoubt::starfall {

Save save_of(const State& state);

/// Throws DamagedSave.
State state_of(const Data& data, const Save& save);

}  // namespace redoubt::starfall
