#include <utility>

#include "server/games/starfall/invariants.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/save.hpp"
#include "server/games/starfall/technologies.hpp"
#include "server/rules/saved_row.hpp"

namespace redoubt::starfall {
namespace {

constexpr int kMostSavedFigure = 1000;

class Cells : public SavedRow {
 public:
  Cells(const Data& data, const Table& table, std::size_t row)
      : SavedRow(table, row, data.seats, data.galaxy.stars.size()),
        planets_(data.galaxy.stars.size() * kMostPlanets) {}

  std::int64_t amount() { return within(0, kMostCredits); }
  ByWorks three(int most) { return {number(0, most), number(0, most), number(0, most)}; }
  PlanetId planet() { return below<PlanetId>(planets_); }
  Goods goods() {
    return {within(0, kMostOffered), number(-1, kInterest), below_or_none<PlanetId>(planets_)};
  }
  Design::Slot slot() {
    return {below<WeaponKind>(kWeaponKeys.size()), number(0, Design::kMostMounts)};
  }

 private:
  std::size_t planets_;
};

class Loader {
 public:
  Loader(const Data& data, const Save& save) : data_(data), save_(save) {}

  State load() && {
    Cells turn = row("turn", 0);
    state_.round = static_cast<std::uint32_t>(turn.within(1, data_.rounds));
    state_.ending = turn.below<Ending>(index_of(Ending::kAllies) + 1);
    state_.census.settled = turn.amount();
    state_.census.planets = turn.amount();
    read_universe();
    read_empires();
    read_colonies();
    read_fleets();
    read_memories();
    read_deals();
    read_rulers();
    read_defences();
    read_pacts();
    return std::move(state_);
  }

 private:
  Cells row(std::string_view table, std::size_t index) const {
    return {data_, save_.table(table), index};
  }

  template <class Read>
  void each_row(std::string_view name, const Read& read) const {
    const Table& table = save_.table(name);
    for (std::size_t index = 0; index < table.rows(); ++index) read(Cells(data_, table, index));
  }

  std::string next_text() {
    if (texts_read_ == save_.texts.size()) throw DamagedSave("A name is missing.");
    return save_.texts[texts_read_++];
  }

  template <class Entry>
  static Entry& or_damaged(Entry* entry) {
    if (entry == nullptr) throw DamagedSave("A row belongs to no fleet, yard or planet.");
    return *entry;
  }

  Design read_design(Cells& cells) {
    Design design{next_text(),
                  cells.number(1, Design::kMostSize),
                  {cells.slot(), cells.slot()},
                  cells.number(0, Design::kMostArmour)};
    for (const Design::Slot& slot : design.slots) {
      if (data_.ships.weapon(slot.kind).name.empty()) throw DamagedSave("A weapon is unknown.");
    }
    return design;
  }

  void read_universe() {
    Universe universe;
    universe.systems.resize(data_.galaxy.stars.size());
    std::size_t planets_read = 0;
    for (const PlaceId star : universe.systems.ids()) {
      System& system = universe.systems[star] = {next_text()};
      system.planets.resize(
          save_.table("places").below<std::size_t>(index_of(star), 1, kMostPlanets + 1));
      for (Planet& planet : system.planets) {
        Cells cells = row("planets", planets_read++);
        planet = {cells.number(1, kMostSavedFigure), cells.number(1, kMostSavedFigure)};
      }
    }
    universe.planets = static_cast<std::int64_t>(planets_read);
    state_.universe = std::make_shared<const Universe>(std::move(universe));
  }

  void read_empires() {
    state_.empires.resize(data_.seats);
    state_.census.populations.resize(data_.seats);
    for (const Seat seat : state_.empires.ids()) {
      Cells cells = row("empires", index_of(seat));
      state_.census.populations[seat] = cells.amount();
      Empire& empire = state_.empires[seat];
      empire = {cells.amount(), cells.three(100), cells.number(0, kMostPace)};
      empire.fleets_raised = cells.below<std::uint32_t>(kFirstYard);
      for (const Tech tech : kAllTechs) {
        Cells field = row("research", index_of(seat) * kAllTechs.size() + tech);
        empire.weights[tech] = field.number(0, 100);
        empire.levels[tech] = field.number(0, data_.most_level);
        empire.studied[tech] = field.amount();
      }
    }
    each_row("designs", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Design& design = empire.designs.emplace_back(read_design(cells));
      design.has_pod = cells.flag();
    });
  }

  void read_colonies() {
    each_row("colonies", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Colony& colony = empire.colonies.emplace_back(Colony{cells.planet()});
      const std::vector<Planet>& planets = state_.universe->systems[star_of(colony.id)].planets;
      if (orbit_of(colony.id) >= planets.size()) throw DamagedSave("A colony is on no planet.");
      colony.planet = planets[orbit_of(colony.id)];
      colony.population = cells.number(1, kMostSavedFigure);
      colony.siege = cells.number(0, kMostSavedFigure);
      colony.works = cells.three(kMostSavedFigure);
      std::ranges::copy(cells.three(kMostSavedFigure), colony.saved.begin());
      colony.shares = cells.three(100);
      colony.besieger = cells.seat();
    });
    each_row("yards", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      empire.yards.push_back({cells.place(), cells.number(0, kMostPace), cells.amount()});
    });
    each_row("queues", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Yard& yard = or_damaged(with_id(empire.yards, cells.place()));
      yard.queue.push_back(
          {cells.below<std::size_t>(empire.designs.size()), cells.number(1, kMostOrdered)});
    });
  }

  void read_fleets() {
    each_row("pieces", [&](Cells cells) {
      cells.amount();  // The kind follows from the ships.
      Empire& empire = state_.empires[cells.seat()];
      const PlaceId place = cells.place();
      empire.fleets.push_back({cells.below<PieceId>(kFirstContact), place, cells.place_or_none(),
                               cells.number(0, 1'000'000),
                               cells.below<Mission>(index_of(Mission::kRally) + 1)});
    });
    each_row("stacks", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Fleet& fleet = or_damaged(with_id(empire.fleets, cells.below<PieceId>(kFirstContact)));
      fleet.stacks.push_back(
          {cells.below<std::size_t>(empire.designs.size()), cells.number(1, kMostShips)});
    });
  }

  void read_memories() {
    state_.memories.resize(data_.seats);
    each_row("explored", [&](Cells cells) {
      Memory& memory = state_.memories[cells.seat()];
      memory.explored.push_back({cells.place(), cells.below<std::uint32_t>(data_.rounds + 1)});
    });
    each_row("holdings", [&](Cells cells) {
      Memory& memory = state_.memories[cells.seat()];
      memory.holdings.push_back({cells.planet(), cells.seat(), cells.number(1, kMostSavedFigure)});
    });
    each_row("contacts", [&](Cells cells) {
      Memory& memory = state_.memories[cells.seat()];
      memory.contacts.push_back({cells.seat(), cells.place(), cells.place_or_none(),
                                 cells.number(0, 999),
                                 cells.below<Kind>(index_of(Kind::kWarfleet) + 1), cells.amount(),
                                 cells.amount(), cells.amount()});
    });
  }

  void read_deals() {
    each_row("offers", [&](Cells cells) {
      state_.offers.push_back({cells.seat(), cells.seat(), cells.flag(), cells.goods(),
                               cells.goods(), cells.number(0, data_.most_level), cells.amount()});
    });
    each_row("loans", [&](Cells cells) {
      state_.loans.push_back(
          {cells.seat(), cells.seat(), cells.amount(), cells.number(1, data_.loan_payments)});
    });
  }

  void read_rulers() {
    each_row("rulers", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      empire.race = cells.below<int>(data_.races.size() + 1);
      empire.usual_shares[kBases] = cells.number(0, 100);
      for (std::int64_t& bits : empire.choices)
        bits = cells.within(0, std::int64_t{1} << data_.most_level);
    });
    for (Empire& empire : state_.empires) {
      add_up_boosts(data_, empire);
      state_.census.races.push_back(empire.race);
    }
    each_row("bays", [&](Cells cells) {
      std::vector<Design>& designs = state_.empires[cells.seat()].designs;
      Design& design = designs[cells.below<std::size_t>(designs.size())];
      design.bays = cells.number(1, Design::kMostMounts);
    });
    each_row("rallies", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Yard& yard = or_damaged(with_id(empire.yards, cells.place()));
      yard.rally = cells.place_or_none();
      yard.repeats = cells.flag();
    });
  }

  void read_defences() {
    each_row("bases", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Colony& colony = or_damaged(with_id(empire.colonies, cells.planet()));
      colony.works[kBases] = cells.number(0, kMostSavedFigure);
      colony.saved[kBases] = cells.number(0, kMostSavedFigure);
      colony.shares[kBases] = cells.number(0, 100);
    });
    each_row("doctrines", [&](Cells cells) {
      Empire& empire = state_.empires[cells.seat()];
      Fleet& fleet = or_damaged(with_id(empire.fleets, cells.below<PieceId>(kFirstYard)));
      fleet.doctrine = {cells.below<Doctrine::Target>(index_of(Doctrine::Target::kUnarmed) + 1),
                        cells.number(0, kLongRange), cells.number(0, 99)};
    });
    each_row("seen_bases", [&](Cells cells) {
      Memory& memory = state_.memories[cells.seat()];
      Holding& holding = or_damaged(with_id(memory.holdings, cells.planet()));
      holding.bases = cells.number(1, kMostSavedFigure);
    });
    each_row("met", [&](Cells cells) {
      Memory& memory = state_.memories[cells.seat()];
      MetDesign& met = memory.met.emplace_back(
          MetDesign{cells.seat(), read_design(cells), cells.number(0, data_.most_level)});
      for (const Boost boost : kBattleBoosts)
        met.boosts[boost] = cells.number(-kMostBoost, kMostBoost);
    });
  }

  void read_pacts() {
    const auto kind = [](Cells& cells) {
      return static_cast<PactKind>(cells.number(1, index_of(PactKind::kAlliance)));
    };
    each_row("pact_offers", [&](Cells cells) {
      Offer& offer = state_.offers[cells.below<std::size_t>(state_.offers.size())];
      offer.pact = kind(cells);
    });
    each_row("pacts", [&](Cells cells) {
      state_.pacts.push_back({cells.seat(), cells.seat(), kind(cells), cells.number(0, 1)});
    });
    apply_pacts(data_, state_);
  }

  const Data& data_;
  const Save& save_;
  std::size_t texts_read_ = 0;
  State state_;
};

}  // namespace

State state_of(const Data& data, const Save& save) {
  State state = Loader(data, save).load();
  if (const auto broken = broken_rule(data, state)) throw DamagedSave(*broken);
  return state;
}

}  // namespace redoubt::starfall
