// The whole state of a match, as plain values.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "server/games/starfall/data.hpp"

namespace redoubt::starfall {

struct System {
  std::string name;
  std::vector<Planet> planets;  ///< By orbit.
};

/// What there is to explore. It never changes, so all States of a match share it.
struct Universe {
  IdVector<PlaceId, System> systems;
  std::int64_t planets = 0;
};

struct Colony {
  PlanetId id{};
  Planet planet;
  int population = 0;
  ByWorks works{};                 ///< By Works: how many stand,
  std::array<Credits, 4> saved{};  ///< and the credits towards the next.
  Shares shares{};
  int siege = 0;    ///< Its people who have been overcome. It falls when all are.
  Seat besieger{};  ///< While there is a siege.
};

struct Stack {
  std::size_t design = 0;  ///< A position in the owner's designs.
  int count = 0;
  bool operator==(const Stack&) const = default;
};

/// An empire has one at each star where it has a colony.
struct Yard {
  PlaceId id{};
  int pace = 100;
  std::int64_t points = 0;  ///< Towards the first ship in the queue.
  std::vector<Stack> queue;
  PlaceId rally = kNowhere;
  bool repeats = false;
};

struct Fleet {
  PieceId id{};
  PlaceId place{};  ///< The star that it is at, or the one it left.
  PlaceId goal = kNowhere;
  int flown = 0;  ///< Of the `journey_length` to its goal.
  Mission mission = Mission::kNone;
  std::vector<Stack> stacks;  ///< By design, and none is empty.
  Doctrine doctrine;

  /// A fleet in flight takes no orders and meets nobody.
  bool is_in_flight() const { return flown > 0; }
  bool is_idle() const { return goal == kNowhere && mission == Mission::kNone; }
  /// The star that it is at or on its way to.
  PlaceId bound_for() const { return goal == kNowhere ? place : goal; }
};

/// Colonies, yards and fleets are in order of id. An empire with no colony is out.
struct Empire {
  Credits reserve = 0;
  Shares usual_shares{};  ///< For new colonies.
  int research_pace = 100;
  Weights weights{};
  std::array<int, 5> levels{};            ///< By Tech, from 0,
  std::array<std::int64_t, 5> studied{};  ///< and the points towards the next.
  std::uint32_t fleets_raised = 0;
  std::vector<Design> designs;
  std::vector<Colony> colonies;
  std::vector<Yard> yards;
  std::vector<Fleet> fleets;
  int race = 0;  ///< From 1.
  /// By Tech, a bit for each level from the first, which is set for its second technology.
  std::array<std::int64_t, 5> choices{};

  // These follow from the above, and from the pacts.
  Boosts boosts;
  Credits trade = 0;                ///< What its pacts pay it each turn.
  std::vector<PlaceId> ally_stars;  ///< Where its ally has colonies.

  bool is_out() const { return colonies.empty(); }
};

/// It is made in one round and open in the next. One empire has at most one open to another.
struct Offer {
  Seat from{};
  Seat to{};
  bool is_loan = false;  ///< Of the credits that are given, or else of those asked.
  Goods given;
  Goods asked;
  // What the offer says of its goods, as they were when it was made.
  int given_level = 0;
  Credits given_estate = 0;
  PactKind pact = PactKind::kNone;

  bool asks_for_loan() const { return is_loan && asked.credits > 0; }
};

/// Two empires have one at most.
struct Pact {
  Seat one{};
  Seat other{};
  PactKind kind = PactKind::kPeace;
  int rounds_left = 0;  ///< Once notice has been given.

  bool binds(Seat seat) const { return one == seat || other == seat; }
  Seat partner_of(Seat seat) const { return one == seat ? other : one; }
};

/// Somebody's warship, as it last fought.
struct MetDesign {
  Seat owner{};
  Design design;
  int weapons_level = 0;
  Boosts boosts;  ///< Only those that a battle shows.
};

struct Loan {
  Seat lender{};
  Seat borrower{};
  Credits payment = 0;
  int payments_left = 0;
};

/// Somebody's planet, as it was last seen.
struct Holding {
  PlanetId id{};
  Seat owner{};
  int population = 0;
  int bases = 0;
};

/// Somebody's fleet, as sensors show it.
struct Contact {
  Seat owner{};
  PlaceId place{};
  PlaceId goal = kNowhere;  ///< Only if it is in flight,
  int along = 0;            ///< and then the thousandths of the way that lie behind it.
  Kind kind{};
  std::int64_t ships = 0;
  std::int64_t tonnage = 0;        ///< The sum of their sizes,
  std::int64_t armed_tonnage = 0;  ///< and of the armed ones'.
  /// The star that it is at or on its way to.
  PlaceId bound_for() const { return goal == kNowhere ? place : goal; }
  auto operator<=>(const Contact&) const = default;
};

/// What an empire has seen. Each list is in order.
struct Memory {
  struct Visit {
    PlaceId id{};
    std::uint32_t seen_round = 0;  ///< 0 while it is within sensor range.
  };
  std::vector<Visit> explored;
  std::vector<Holding> holdings;  ///< The others' planets at those stars.
  std::vector<Contact> contacts;  ///< The others' fleets that are in sensor range now.
  std::vector<MetDesign> met;     ///< The latest is last.
};

/// What is published after each round, since victory depends on it.
struct Census {
  IdVector<Seat, std::int64_t> populations;  ///< 0 for an empire that is out.
  std::int64_t settled = 0;
  std::int64_t planets = 0;
  IdVector<Seat, int> races;
};

enum class Ending : std::uint8_t { kNone, kLastEmpire, kDominion, kRoundLimit, kAllies };

struct State {
  std::uint32_t round = 1;
  Ending ending = Ending::kNone;
  std::shared_ptr<const Universe> universe;
  IdVector<Seat, Empire> empires;
  IdVector<Seat, Memory> memories;
  std::vector<Offer> offers;
  std::vector<Loan> loans;
  Census census;
  std::vector<Pact> pacts;
};

/// The entry with this id in a list that is in order of id, or null.
template <class List, class Id>
auto* with_id(List& list, Id id) {
  const auto found = std::ranges::lower_bound(list, id, {}, [](const auto& one) { return one.id; });
  return found != list.end() && found->id == id ? &*found : nullptr;
}

/// Those of a list of colonies or holdings that are at the star.
template <class List>
auto at_star(List& list, PlaceId star) {
  const auto found =
      std::ranges::equal_range(list, star, {}, [](const auto& one) { return star_of(one.id); });
  return std::span(found.begin(), found.end());
}

/// Such as "Vega 3".
std::string planet_name(std::string_view star_name, PlanetId planet);

}  // namespace redoubt::starfall
