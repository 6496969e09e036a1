#include "server/games/starfall/save.hpp"

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"

namespace redoubt::starfall {
namespace {

void write_heavens(const State& state, Save& save) {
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
  for (const auto& [name, size, slots, armour, has_pod] : empire.designs) {
    save.texts.push_back(name);
    save.tables["designs"].add(seat, size, slots[0].kind, slots[0].mounts, slots[1].kind,
                               slots[1].mounts, armour, has_pod);
  }
  Table& colonies = save.tables["colonies"];
  for (const auto& [id, planet, population, works, saved, shares, siege, besieger] :
       empire.colonies) {
    colonies.add(seat, id, population, siege, works[0], works[1], works[2], saved[0], saved[1],
                 saved[2], shares[0], shares[1], shares[2], besieger);
  }
  for (const Yard& yard : empire.yards) {
    save.tables["yards"].add(seat, yard.id, yard.pace, yard.points);
    for (const auto& [design, count] : yard.queue)
      save.tables["queues"].add(seat, yard.id, design, count);
  }
  Table& pieces = save.tables["pieces"];
  Table& stacks = save.tables["stacks"];
  for (const Fleet& fleet : empire.fleets) {
    pieces.add(strength_of(empire, fleet).kind(), seat, fleet.place, fleet.id, cell_of(fleet.goal),
               fleet.flown, fleet.mission);
    for (const auto& [design, count] : fleet.stacks) stacks.add(seat, fleet.id, design, count);
  }
}

void write_memory(const Memory& memory, Seat seat, Save& save) {
  Table& explored = save.tables["explored"];
  for (const auto& [star, seen_round] : memory.explored) explored.add(seat, star, seen_round);
  Table& holdings = save.tables["holdings"];
  for (const Holding& each : memory.holdings)
    holdings.add(seat, each.id, each.owner, each.population);
  Table& contacts = save.tables["contacts"];
  for (const Contact& each : memory.contacts) {
    contacts.add(seat, each.owner, each.place, cell_of(each.goal), each.along, each.kind,
                 each.ships, each.tonnage, each.armed_tonnage);
  }
}

}  // namespace

Save save_of(const State& state) {
  Save save;
  save.tables["turn"].add(state.round, state.ending, state.census.settled, state.census.planets);
  write_heavens(state, save);
  for (const Seat seat : state.empires.ids()) {
    write_empire(state, seat, save);
    write_memory(state.memories[seat], seat, save);
  }
  for (const auto& [from, to, is_loan, given, asked, level, estate] : state.offers) {
    save.tables["offers"].add(from, to, is_loan, given.credits, given.tech, number_of(given.planet),
                              asked.credits, asked.tech, number_of(asked.planet), level, estate);
  }
  for (const Loan& loan : state.loans)
    save.tables["loans"].add(loan.lender, loan.borrower, loan.payment, loan.payments_left);
  return save;
}

}  // namespace redoubt::starfall
