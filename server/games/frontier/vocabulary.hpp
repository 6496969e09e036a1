// The kinds of piece, command, outcome and event, each in the order of the catalogue.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/view/command.hpp"

namespace redoubt::frontier {

enum class Kind : std::uint8_t {
  kScout,
  kWorker,
  kSettler,
  kInfantry,
  kGun,
  kCentre,
  kExtractor,
  kFarm,
  kBarracks,
  kWorkshop,
  kDepot,
};
inline constexpr std::array<std::string_view, 11> kKindKeys{
    "scout",     "worker", "settler",  "infantry", "gun",  "centre",
    "extractor", "farm",   "barracks", "workshop", "depot"};
inline constexpr std::array kUnitKinds{Kind::kScout, Kind::kWorker, Kind::kSettler, Kind::kInfantry,
                                       Kind::kGun};
/// What each upgrade of a centre adds, in order.
inline constexpr std::array kAnnexes{Kind::kBarracks, Kind::kWorkshop, Kind::kDepot};

constexpr bool is_unit(Kind kind) { return kind < Kind::kCentre; }

enum class Resource : std::uint8_t { kTimber, kOre };
inline constexpr std::array kResources{Resource::kTimber, Resource::kOre};
inline constexpr std::array<std::string_view, 2> kResourceKeys{"timber", "ore"};

enum class Weather : std::uint8_t { kClear, kCloudy, kStorm, kNight };
inline constexpr std::array<std::string_view, 4> kWeatherKeys{"clear", "cloudy", "storm", "night"};

/// What can be upgraded in a region: its centre, its agricultural cap and its travel capacity.
enum class Upgrade : std::uint8_t { kCentre, kFields, kRoads };
inline constexpr std::array kUpgrades{Upgrade::kCentre, Upgrade::kFields, Upgrade::kRoads};
inline constexpr std::array<std::string_view, 3> kUpgradeKeys{"centre", "fields", "roads"};

/// The kinds of command. A region is named by its centre.
enum Verb : std::uint32_t {
  kMove,      ///< A unit; its goal, or the whole route there.
  kAttack,    ///< A unit; the tile that it fires at.
  kWatch,     ///< A unit, which keeps its points for reaction fire until it has another order.
  kFound,     ///< A settler.
  kBuild,     ///< A unit; the site; a Kind. The unit walks there by itself at the turn's end.
  kHelp,      ///< A unit; a site, to which it walks likewise.
  kProspect,  ///< A worker, which searches the region that it stands in.
  kRehome,    ///< A unit, whose home becomes the region that it stands in.
  kCancel,    ///< A unit (its orders), a site or a farm (itself), or a centre (its last trainee).
  kTrain,     ///< A centre; a Kind.
  kUpgrade,   ///< A centre; an Upgrade.
  kShutDown,  ///< A unit or a building.
  kReopen,    ///< The same.
  kExchange,  ///< Four numbers: the two centres' tiles, a Resource, and the amount (0 ends it).
  kPause,     ///< Last in a list, which then does not end the turn.
  kVerbs,
};

/// A move that is longer than this names only its goal.
inline constexpr std::size_t kLongestRoute = 1000;

/// What became of a command.
enum Fate : std::uint32_t { kDone, kCutShort, kFailed, kReturned };

enum Purpose : std::uint16_t { kForMap, kForWeather, kForShot };

enum class News : std::uint8_t {
  kMapRolled,
  kMapRevealed,
  kRound,
  kMoved,
  kMovedOutOfSight,
  kSighted,
  kAmbushed,
  kNoWay,
  kFailed,
  kMissed,
  kHit,
  kMissedByUnseen,
  kHitByUnseen,
  kFiredAtUnseen,
  kReacted,
  kDestroyed,
  kPromoted,
  kCaptured,
  kFounded,
  kBuilt,
  kTrained,
  kProspected,
  kOut,
};

/// A building's handle comes from its tile, and so does that of a unit of another side. A side's
/// own units are numbered from kFirstUnit, so no handle counts anything hidden.
constexpr PieceId building_handle(PlaceId tile) { return PieceId{index_of(tile) * 2}; }
constexpr PieceId foreign_handle(PlaceId tile) { return PieceId{index_of(tile) * 2 + 1}; }
inline constexpr std::uint32_t kFirstUnit = 1U << 16;

/// For the verbs that take a piece and nothing else.
inline Command order(Verb verb, PieceId piece) { return {verb, {piece}}; }
inline Command move_order(PieceId unit, PlaceId goal) { return {kMove, {unit}, {goal}}; }
inline Command attack_order(PieceId unit, PlaceId tile) { return {kAttack, {unit}, {tile}}; }
inline Command build_order(PieceId unit, PlaceId site, Kind kind) {
  return {kBuild, {unit}, {site}, {index_of(kind)}};
}
inline Command help_order(PieceId unit, PlaceId site) { return {kHelp, {unit}, {site}}; }
inline Command train_order(PlaceId centre, Kind kind) {
  return {kTrain, {building_handle(centre)}, {}, {index_of(kind)}};
}
inline Command upgrade_order(PlaceId centre, Upgrade upgrade) {
  return {kUpgrade, {building_handle(centre)}, {}, {index_of(upgrade)}};
}
inline Command exchange_order(PlaceId from, PlaceId to, Resource resource, int amount) {
  return {kExchange, {}, {}, {index_of(from), index_of(to), index_of(resource), amount}};
}
inline Command pause_order() { return {kPause}; }

}  // namespace redoubt::frontier
