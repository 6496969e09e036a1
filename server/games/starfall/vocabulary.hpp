// The kinds of piece, command, outcome and event, each in the order of the catalogue.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/view/command.hpp"
#include "server/games/starfall/design.hpp"

namespace redoubt::starfall {

using Credits = std::int64_t;

// No sum of these can overflow.
inline constexpr Credits kMostCredits = 1'000'000'000'000;
inline constexpr Credits kMostOffered = 1'000'000'000;
inline constexpr int kMostShips = 1'000'000;  ///< In one stack.
inline constexpr int kMostOrdered = 1000;     ///< In one entry of a queue.
inline constexpr int kMostPace = 1000;        ///< Percent.
inline constexpr int kMostPlanets = 100;      ///< At one star.
inline constexpr std::size_t kLongestQueue = 8;
inline constexpr std::size_t kMostDesigns = 30;
inline constexpr std::size_t kMostFleets = 1000;
inline constexpr std::size_t kLongestList = 2000;

/// A fleet is a warfleet if it has arms or troops, else settlers if it has a pod, else scouts. The
/// only other pieces are the viewer's idle yards.
enum class Kind : std::uint8_t { kScouts, kSettlers, kWarfleet, kIdleYard };

/// What a planet's funding builds.
enum Works : std::uint8_t { kFactories, kLabs, kFarms, kBases };
inline constexpr auto kAllWorks = std::to_array({kFactories, kLabs, kFarms, kBases});
inline constexpr std::array<std::string_view, 3> kWorksKeys{"factories", "laboratories", "farms"};
using ByWorks = std::array<int, 4>;
using Shares = ByWorks;  ///< Percent of a planet's taxes, 100 at most in all.

enum Tech : std::uint8_t { kRange, kSpeed, kWeapons, kOverrun, kInterest };
inline constexpr auto kAllTechs = std::to_array({kRange, kSpeed, kWeapons, kOverrun, kInterest});
inline constexpr std::array<std::string_view, 5> kTechKeys{"range", "speed", "weapons", "overrun",
                                                           "interest"};
using Weights = std::array<int, 5>;  ///< Each 0 to 100. Research is shared out in proportion.

/// What a fleet does at its goal, or where it is if it has none.
enum class Mission : std::uint8_t {
  kNone,
  kSettle,   ///< Each ship with a pod settles the largest free planet, and is used up.
  kInvade,   ///< It besieges the others' planets there until all have fallen.
  kExplore,  ///< It flies on by itself to the nearest unexplored star in range, while there is one.
  kRally,    ///< It joins the idle warfleet there.
};

/// How a fleet fights.
struct Doctrine {
  enum class Target : std::uint8_t { kSmallest, kLargest, kUnarmed };
  Target target = Target::kSmallest;
  int range = 0;    ///< That it tries to keep. 0 is the range of its main weapon.
  int retreat = 0;  ///< It leaves once it has lost this percentage of its health. 0 is never.
  bool operator==(const Doctrine&) const = default;
};

/// Each includes those before it.
enum class PactKind : std::uint8_t { kNone, kPeace, kTrade, kAlliance };

/// Why an offer is declined or a pact is ended. Each has an event of its own.
enum class Reason : std::uint8_t { kUnsaid, kPrice, kNoNeed, kNoMoney, kWantsRoom, kFearsLeader };
inline constexpr int kReasons = 6;

/// A planet's star and orbit as one number, which sorts as they do.
enum class PlanetId : std::uint32_t {};
inline constexpr PlanetId kNoPlanet{0xFFFF'FFFF};
constexpr PlanetId planet_id(PlaceId star, std::size_t orbit) {
  return static_cast<PlanetId>(std::size_t{index_of(star)} * kMostPlanets + orbit);
}
constexpr PlaceId star_of(PlanetId planet) { return PlaceId{index_of(planet) / kMostPlanets}; }
constexpr std::size_t orbit_of(PlanetId planet) { return index_of(planet) % kMostPlanets; }
constexpr std::int64_t number_of(PlanetId planet) {
  return planet == kNoPlanet ? -1 : std::int64_t{index_of(planet)};
}

/// An empire numbers its own fleets from 0. The others' are numbered afresh each round, from here,
/// in the order of what is seen of them, so no handle counts anything hidden.
inline constexpr std::uint32_t kFirstContact = 1U << 30;

/// An idle yard's handle is this plus its star.
inline constexpr std::uint32_t kFirstYard = 1U << 29;

/// One side of a trade.
struct Goods {
  Credits credits = 0;
  int tech = -1;  ///< A Tech, in which the receiver rises to the giver's level; or -1.
  PlanetId planet = kNoPlanet;
  bool operator==(const Goods&) const = default;
};

/// The kinds of command. All but the offers stand until they are changed.
enum Verb : std::uint32_t {
  kMove,      ///< A fleet that is at a star; its goal. Its own star means "stay and do nothing".
  kSettle,    ///< The same, with that mission.
  kInvade,    ///< The same, with that mission.
  kExplore,   ///< A fleet that is at a star.
  kSplit,     ///< A fleet; for each of its stacks in order, how many ships go to a new fleet.
  kMerge,     ///< Two or more fleets at one star. The first takes in the rest and keeps its orders.
  kScrap,     ///< A fleet at a star where the empire has a colony.
  kFund,      ///< A star; the orbit and the Shares, of which that for bases may be left out.
  kFundAll,   ///< The Shares, for every colony and for those to come.
  kBuild,     ///< A star; a design's position and a count, added to the end of the queue.
  kUnqueue,   ///< A star; a position in its queue. The points that were spent stay in the yard.
  kPace,      ///< A star; its production points a turn, in percent of its factories.
  kResearch,  ///< Points a turn in percent of all laboratories, and five Weights.
  kDesign,    ///< Size, two pairs of WeaponKind and mounts, armour, pod (0 or 1), and perhaps bays;
              ///< the text is a name.
  kLend,      ///< A seat and credits. A later offer to that seat in the list takes its place.
  kTrade,     ///< A seat; then credits, Tech and PlanetId given, and the same asked (-1 for none).
  kAccept,    ///< The seat that made the offer last round. An offer that is not accepted lapses.
  kDoctrine,  ///< A fleet; the three numbers of a Doctrine.
  kRally,     ///< A star; the star of another yard, for which its new warships leave, or -1.
  kRepeat,    ///< A star; 1 if each ship that is built goes to the end of the queue again, else 0.
  kStudy,     ///< A Tech, a level that is yet to come, and which of its technologies: 0 or 1.
  kChoose,    ///< A race, from 1. Only in the first round.
  kPact,      ///< A seat and a PactKind, which is offered.
  kEndPact,   ///< A seat and a Reason. The pact holds for this round and the next.
  kBorrow,    ///< A seat, and the credits that it is asked to lend.
  kDecline,  ///< The seat that made the offer, a Reason, and for kPrice the credits that it lacked.
  kVerbs,
};

/// What became of a command. Only an acceptance is ever cut short.
enum Fate : std::uint32_t { kDone, kCutShort };

/// What dice are rolled for.
enum Purpose : std::uint16_t { kForGalaxy, kForBattle, kForPrecedence };

/// After each: who hears it, and its arguments. "At a star" means that the last of its places is
/// that star and its text the star's name; "at a planet", that the text is the planet's name.
enum class News : std::uint8_t {
  kGalaxyRolled,  ///< Nobody.
  kLotsDrawn,     ///< Nobody. The dice that settle who comes first.
  kRound,         ///< All: round.
  kArrived,       ///< Owner, at a star, after the one it left: side, Kind, ships.
  kExplored,      ///< Explorer, at a star: side, planets.
  kBattle,        ///< Those who fought, at a star, with a report: ships destroyed in all.
  kLosses,        ///< Those who fought, at a star: side, ships lost, ships left.
  kSettled,       ///< Owner, at a planet: side.
  kNoRoom,        ///< Owner, at a star that has no free planet: side.
  kBesieged,      ///< Both, at a planet: besieger, owner, percent done.
  kCaptured,      ///< Both, at a planet: taker, loser.
  kBuilt,         ///< Owner; the place is the star, the text "DESIGN at STAR": side, ships.
  kDiscovered,    ///< Owner; the text is the Tech's key: side, level.
  kStarved,       ///< Owner, at a star: side, population lost.
  kCutBack,       ///< Owner: side, credits of standing orders that could not be paid for.
  kOffered,       ///< Both: from, to.
  kLent,          ///< Both: lender, borrower, credits, payments, credits in each.
  kTraded,        ///< Both: from, to.
  kDealFailed,    ///< Both: from, to.
  kRepaid,        ///< Both, after the last payment: borrower, lender.
  kScrapped,      ///< Owner, who could not pay: side, ships, credits raised.
  kSold,          ///< Owner, who could not pay, at a planet: side, credits raised.
  kOut,           ///< All: side.
  kLearnt,        ///< Owner; the text is the technology's name: side.
  kRetreated,     ///< Those who fought, at a star: side.
  kLanded,        ///< Both, at a planet: invader, owner, troops, percent done.
  kPeaceMade,     ///< Both: from, to. It is followed by one for each other PactKind.
  kTradeMade,
  kAllianceMade,
  kPactEnded,  ///< Both: the two sides.
  kDeclined,  ///< Both: who declines, whose offer, credits. It is the first of one for each Reason.
  kNotice = kDeclined + kReasons,  ///< Both: who ends the pact, and with whom. Likewise.
};

/// The event that is so many after `first`.
template <class Offset>
constexpr News news_after(News first, Offset offset) {
  return static_cast<News>(index_of(first) + index_of(offset));
}

inline Command move_order(PieceId fleet, PlaceId goal) { return {kMove, {fleet}, {goal}}; }
inline Command settle_order(PieceId fleet, PlaceId goal) { return {kSettle, {fleet}, {goal}}; }
inline Command invade_order(PieceId fleet, PlaceId goal) { return {kInvade, {fleet}, {goal}}; }
inline Command explore_order(PieceId fleet) { return {kExplore, {fleet}}; }
/// The new fleet's id is the empire's `fleets_raised` before the command.
inline Command split_order(PieceId fleet, std::vector<std::int64_t> counts) {
  return {kSplit, {fleet}, {}, std::move(counts)};
}
inline Command merge_order(std::vector<PieceId> fleets) { return {kMerge, std::move(fleets)}; }
inline Command scrap_order(PieceId fleet) { return {kScrap, {fleet}}; }
inline Command fund_order(PlanetId planet, const Shares& shares) {
  const auto orbit = static_cast<std::int64_t>(orbit_of(planet));
  return {kFund, {}, {star_of(planet)}, {orbit, shares[0], shares[1], shares[2], shares[3]}};
}
inline Command fund_all_order(const Shares& shares) {
  return {kFundAll, {}, {}, {shares[0], shares[1], shares[2], shares[3]}};
}
inline Command build_order(PlaceId star, std::size_t design, std::int64_t count) {
  return {kBuild, {}, {star}, {static_cast<std::int64_t>(design), count}};
}
inline Command unqueue_order(PlaceId star, std::size_t position) {
  return {kUnqueue, {}, {star}, {static_cast<std::int64_t>(position)}};
}
inline Command pace_order(PlaceId star, int pace) { return {kPace, {}, {star}, {pace}}; }
inline Command research_order(int pace, const Weights& weights) {
  return {kResearch, {}, {}, {pace, weights[0], weights[1], weights[2], weights[3], weights[4]}};
}
inline Command design_order(const Design& design) {
  const auto& [first, second] = design.slots;
  return {kDesign,
          {},
          {},
          {design.size, index_of(first.kind), first.mounts, index_of(second.kind), second.mounts,
           design.armour, design.has_pod ? 1 : 0, design.bays},
          design.name};
}
inline Command lend_order(Seat to, Credits credits) {
  return {kLend, {}, {}, {index_of(to), credits}};
}
inline Command trade_order(Seat to, const Goods& given, const Goods& asked) {
  return {kTrade,
          {},
          {},
          {index_of(to), given.credits, given.tech, number_of(given.planet), asked.credits,
           asked.tech, number_of(asked.planet)}};
}
inline Command accept_order(Seat from) { return {kAccept, {}, {}, {index_of(from)}}; }
inline Command doctrine_order(PieceId fleet, Doctrine doctrine) {
  return {kDoctrine, {fleet}, {}, {index_of(doctrine.target), doctrine.range, doctrine.retreat}};
}
inline Doctrine doctrine_of(const Command& order) {
  return {static_cast<Doctrine::Target>(order.numbers[0]), static_cast<int>(order.numbers[1]),
          static_cast<int>(order.numbers[2])};
}
inline Command rally_order(PlaceId star, PlaceId goal) {
  return {kRally, {}, {star}, {goal == kNowhere ? -1 : std::int64_t{index_of(goal)}}};
}
inline Command repeat_order(PlaceId star, bool repeats) {
  return {kRepeat, {}, {star}, {repeats ? 1 : 0}};
}
inline Command study_order(Tech tech, int level, int choice) {
  return {kStudy, {}, {}, {tech, level, choice}};
}
inline Command choose_order(int race) { return {kChoose, {}, {}, {race}}; }
inline Command pact_order(Seat to, PactKind kind) {
  return {kPact, {}, {}, {index_of(to), index_of(kind)}};
}
inline Command end_pact_order(Seat with, Reason reason = Reason::kUnsaid) {
  return {kEndPact, {}, {}, {index_of(with), index_of(reason)}};
}
inline Command borrow_order(Seat from, Credits credits) {
  return {kBorrow, {}, {}, {index_of(from), credits}};
}
inline Command decline_order(Seat from, Reason reason = Reason::kUnsaid, Credits lacking = 0) {
  return {kDecline, {}, {}, {index_of(from), index_of(reason), lacking}};
}

}  // namespace redoubt::starfall
