#include "server/games/starfall/save.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"

namespace redoubt::starfall {
namespace {

void write_universe(const State& state, Save& save) {
  const IdVector<PlaceId, System>& systems = state.universe->systems;
  IdVector<PlaceId, std::pair<std::int64_t, Seat>> holders(systems.size(), {0, kNobody});
  for (const Seat seat : state.empires.ids()) {
    const Empire& empire = state.empires[seat];
    for (const Yard& yard : empire.yards) {
      const std::int64_t population = population_of(at_star(empire.colonies, yard.id));
      if (population > holders[yard.id].first) holders[yard.id] = {population, seat};
    }
  }
  Table& places = save.tables["places"].for_rows(systems.size());
  Table& planets =
      save.tables["planets"].for_rows(static_cast<std::size_t>(state.universe->planets));
  save.texts.reserve(systems.size() + state.empires.size() * kMostDesigns);
  for (const PlaceId star : systems.ids()) {
    save.texts.push_back(systems[star].name);
    places.add(cell_of(holders[star].second), systems[star].planets.size());
    for (const Planet& planet : systems[star].planets) planets.add(planet.size, planet.soil);
  }
}

void write_empire(const State& state, Seat seat, Save& save) {
  const Empire& empire = state.empires[seat];
  const Shares& usual = empire.usual_shares;
  save.tables["empires"].add(state.census.populations[seat], empire.reserve, usual[0], usual[1],
                             usual[2], empire.research_pace, empire.fleets_raised);
  for (const Tech tech : kAllTechs)
    save.tables["research"].add(empire.weights[tech], empire.levels[tech], empire.studied[tech]);
  const auto& choices = empire.choices;
  if (empire.race > 0 || usual[kBases] > 0 || std::ranges::max(choices) > 0) {
    save.tables["rulers"].add(seat, empire.race, usual[kBases], choices[0], choices[1], choices[2],
                              choices[3], choices[4]);
  }
  for (std::size_t position = 0;
       const auto& [name, size, slots, armour, has_pod, bays] : empire.designs) {
    if (bays > 0) save.tables["bays"].add(seat, position, bays);
    ++position;
    save.texts.push_back(name);
    save.tables["designs"].add(seat, size, slots[0].kind, slots[0].mounts, slots[1].kind,
                               slots[1].mounts, armour, has_pod);
  }
  Table& colonies = save.tables["colonies"];
  for (const auto& [id, planet, population, works, saved, shares, siege, besieger] :
       empire.colonies) {
    colonies.add(seat, id, population, siege, works[0], works[1], works[2], saved[0], saved[1],
                 saved[2], shares[0], shares[1], shares[2], besieger);
    if (works[kBases] + saved[kBases] + shares[kBases] > 0)
      save.tables["bases"].add(seat, id, works[kBases], saved[kBases], shares[kBases]);
  }
  for (const Yard& yard : empire.yards) {
    save.tables["yards"].add(seat, yard.id, yard.pace, yard.points);
    if (yard.rally != kNowhere || yard.repeats)
      save.tables["rallies"].add(seat, yard.id, cell_of(yard.rally), yard.repeats);
    for (const auto& [design, count] : yard.queue)
      save.tables["queues"].add(seat, yard.id, design, count);
  }
  Table& pieces = save.tables["pieces"];
  Table& stacks = save.tables["stacks"];
  for (const Fleet& fleet : empire.fleets) {
    pieces.add(strength_of(empire, fleet).kind(), seat, fleet.place, fleet.id, cell_of(fleet.goal),
               fleet.flown, fleet.mission);
    if (const auto& [target, range, retreat] = fleet.doctrine; fleet.doctrine != Doctrine{})
      save.tables["doctrines"].add(seat, fleet.id, target, range, retreat);
    for (const auto& [design, count] : fleet.stacks) stacks.add(seat, fleet.id, design, count);
  }
}

void write_memory(const Memory& memory, Seat seat, Save& save) {
  Table& explored = save.tables["explored"];
  for (const auto& [star, seen_round] : memory.explored) explored.add(seat, star, seen_round);
  Table& holdings = save.tables["holdings"];
  for (const Holding& each : memory.holdings) {
    holdings.add(seat, each.id, each.owner, each.population);
    if (each.bases > 0) save.tables["seen_bases"].add(seat, each.id, each.bases);
  }
  Table& contacts = save.tables["contacts"];
  for (const Contact& each : memory.contacts) {
    contacts.add(seat, each.owner, each.place, cell_of(each.goal), each.along, each.kind,
                 each.ships, each.tonnage, each.armed_tonnage);
  }
}

void write_met(const MetDesign& met, Seat seat, Save& save) {
  const Design& design = met.design;
  save.texts.push_back(design.name);
  std::apply(
      [&](auto... boost) {
        save.tables["met"].add(seat, met.owner, design.size, design.slots[0].kind,
                               design.slots[0].mounts, design.slots[1].kind, design.slots[1].mounts,
                               design.armour, met.weapons_level, met.boosts[boost]...);
      },
      kBattleBoosts);
}

}  // namespace

Save save_of(const State& state) {
  Save save;
  save.tables["turn"].add(state.round, state.ending, state.census.settled, state.census.planets);
  write_universe(state, save);
  for (const Seat seat : state.empires.ids()) {
    write_empire(state, seat, save);
    write_memory(state.memories[seat], seat, save);
  }
  for (const Seat seat : state.empires.ids()) {
    for (const MetDesign& met : state.memories[seat].met) write_met(met, seat, save);
  }
  for (const auto& [one, other, kind, rounds_left] : state.pacts)
    save.tables["pacts"].add(one, other, kind, rounds_left);
  for (const auto& [from, to, is_loan, given, asked, level, estate, pact] : state.offers) {
    if (pact != PactKind::kNone) save.tables["pact_offers"].add(save.table("offers").rows(), pact);
    save.tables["offers"].add(from, to, is_loan, given.credits, given.tech, number_of(given.planet),
                              asked.credits, asked.tech, number_of(asked.planet), level, estate);
  }
  for (const Loan& loan : state.loans)
    save.tables["loans"].add(loan.lender, loan.borrower, loan.payment, loan.payments_left);
  return save;
}

}  // namespace redoubt::starfall
