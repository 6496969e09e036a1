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
  kDirigible,
  kPirate,
  kCamp,
  kTrap,
  kFlag,
  kGunfire,  ///< No piece: it marks in a View where firing was heard.
};
inline constexpr std::array<std::string_view, 17> kKindKeys{
    "scout",     "worker", "settler",  "infantry", "gun",    "centre",
    "extractor", "farm",   "barracks", "workshop", "depot",  "dirigible",
    "pirate",    "camp",   "trap",     "flag",     "gunfire"};
/// Those that a side can have.
inline constexpr auto kUnitKinds = std::to_array(
    {Kind::kScout, Kind::kWorker, Kind::kSettler, Kind::kInfantry, Kind::kGun, Kind::kDirigible});
/// What each upgrade of a centre adds, in order.
inline constexpr auto kAnnexes = std::to_array({Kind::kBarracks, Kind::kWorkshop, Kind::kDepot});

constexpr bool is_unit(Kind kind) {
  return kind < Kind::kCentre || kind == Kind::kDirigible || kind == Kind::kPirate;
}
constexpr bool is_civilian(Kind kind) { return kind == Kind::kWorker || kind == Kind::kSettler; }
constexpr bool is_soldier(Kind kind) {
  return kind == Kind::kInfantry || kind == Kind::kGun || kind == Kind::kPirate;
}
constexpr bool flies(Kind kind) { return kind == Kind::kDirigible; }
/// Such a building bars the way to others, and can be attacked.
constexpr bool has_garrison(Kind kind) { return kind == Kind::kCentre || kind == Kind::kCamp; }

/// What infantry may carry.
enum class Kit : std::uint8_t { kNone, kArmour, kCamouflage, kGrenades, kMedic, kSapper };
inline constexpr auto kKits =
    std::to_array({Kit::kArmour, Kit::kCamouflage, Kit::kGrenades, Kit::kMedic, Kit::kSapper});
inline constexpr std::array<std::string_view, 6> kKitKeys{"none",     "armour", "camouflage",
                                                          "grenades", "medic",  "sapper"};

enum class Morale : std::uint8_t { kSteady, kPinned, kFallingBack, kRouted };
inline constexpr std::array<std::string_view, 4> kMoraleKeys{"steady", "pinned", "falling_back",
                                                             "routed"};

enum class Mode : std::uint8_t { kCampaign, kMeeting, kAssault };
/// In an assault.
inline constexpr Seat kAttacker{0};
inline constexpr Seat kDefender{1};

/// Supply can be exchanged, but is not stored.
enum class Resource : std::uint8_t { kTimber, kOre, kCopper, kSupply };
inline constexpr auto kResources =
    std::to_array({Resource::kTimber, Resource::kOre, Resource::kCopper});
inline constexpr std::array<std::string_view, 4> kResourceKeys{"timber", "ore", "copper", "supply"};

enum class Weather : std::uint8_t { kClear, kCloudy, kStorm, kNight };
inline constexpr std::array<std::string_view, 4> kWeatherKeys{"clear", "cloudy", "storm", "night"};

/// What can be upgraded in a region: its centre, its agricultural cap and its travel capacity.
enum class Upgrade : std::uint8_t { kCentre, kFields, kRoads };
inline constexpr auto kUpgrades =
    std::to_array({Upgrade::kCentre, Upgrade::kFields, Upgrade::kRoads});
inline constexpr std::array<std::string_view, 3> kUpgradeKeys{"centre", "fields", "roads"};

/// The kinds of command. A region is named by its centre.
enum Verb : std::uint32_t {
  kMove,       ///< A unit; its goal, or the whole route there.
  kAttack,     ///< A unit; the tile that it fires at.
  kWatch,      ///< A unit, which keeps its points for reaction fire until it has another order.
  kFound,      ///< A settler.
  kBuild,      ///< A unit; the site; a Kind. The unit walks there by itself at the turn's end.
  kHelp,       ///< A unit; a site, to which it walks likewise.
  kProspect,   ///< A worker, which searches the region that it stands in.
  kRehome,     ///< A unit, whose home becomes the region that it stands in.
  kCancel,     ///< A unit (its orders), a site or a farm (itself), or a centre (its last trainee).
  kTrain,      ///< A centre, or in a muster the flag; a Kind, and perhaps a Kit.
  kUpgrade,    ///< A centre; an Upgrade.
  kShutDown,   ///< A unit or a building.
  kReopen,     ///< The same.
  kExchange,   ///< Four numbers: the two centres' tiles, a Resource, and the amount (0 ends it).
  kPause,      ///< Last in a list, which then does not end the turn.
  kBoard,      ///< A unit; the tile of a dirigible beside it.
  kLand,       ///< A dirigible; a tile beside it; the passenger's handle.
  kLayTrap,    ///< A sapper, or in a muster the flag; a tile.
  kClearTrap,  ///< The same.
  kExplore,    ///< A unit, which chooses its own way from now on.
  kMarch,      ///< A unit; a centre, a camp or a flag, which it goes to and attacks by itself.
  kRally,      ///< A centre; the tile that its new units go to, or -1.
  kImprove,    ///< An extractor.
  kChoose,     ///< One number: a faction, from 1.
  kVerbs,
};

/// A move that is longer than this names only its goal.
inline constexpr std::size_t kLongestRoute = 1000;

/// What became of a command.
enum Fate : std::uint32_t { kDone, kCutShort, kFailed, kReturned };

enum Purpose : std::uint16_t { kForMap, kForWeather, kForShot, kForRaid, kForFaction };

/// The kinds of decision.
enum Decision : std::uint32_t { kTurn, kMuster };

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
  kHeard,
  kTrapSpotted,
  kTrapSprung,
  kTrapGone,
  kShaken,
  kLanded,
  kLostAboard,
  kPlundered,
  kCampCleared,
  kFactionChosen,
  kExplored,
  kMustered,
  kFlagReached,
  // Pirates have no side to name, so what they do has wording of its own.
  kPirateMoved,
  kPirateMovedOutOfSight,
  kPirateSighted,
  kPirateAmbushed,
  kPirateMissed,
  kPirateHit,
  kPirateFiredAtUnseen,
  kPirateReacted,
  kPirateDestroyed,
  kMissedPirate,
  kHitPirate,
};

/// A building's handle comes from its tile, and so does that of a unit of another side. A side's
/// own units are numbered from kFirstUnit, so no handle counts anything hidden.
constexpr PieceId building_handle(PlaceId tile) { return PieceId{index_of(tile) * 2}; }
constexpr PieceId foreign_handle(PlaceId tile) { return PieceId{index_of(tile) * 2 + 1}; }
inline constexpr std::uint32_t kFirstUnit = 1U << 16;
constexpr PieceId trap_handle(PlaceId tile) { return PieceId{(1U << 24) + index_of(tile)}; }
constexpr PieceId gunfire_handle(PlaceId tile) { return PieceId{(1U << 25) + index_of(tile)}; }

/// For the verbs that take a piece and nothing else.
inline Command order(Verb verb, PieceId piece) { return {verb, {piece}}; }
/// For those that take a piece and a tile.
inline Command order(Verb verb, PieceId piece, PlaceId tile) { return {verb, {piece}, {tile}}; }
inline Command move_order(PieceId unit, PlaceId goal) { return {kMove, {unit}, {goal}}; }
inline Command attack_order(PieceId unit, PlaceId tile) { return {kAttack, {unit}, {tile}}; }
inline Command build_order(PieceId unit, PlaceId site, Kind kind) {
  return {kBuild, {unit}, {site}, {index_of(kind)}};
}
inline Command help_order(PieceId unit, PlaceId site) { return {kHelp, {unit}, {site}}; }
inline Command train_order(PlaceId centre, Kind kind, Kit kit = Kit::kNone) {
  if (kit != Kit::kNone)
    return {kTrain, {building_handle(centre)}, {}, {index_of(kind), index_of(kit)}};
  return {kTrain, {building_handle(centre)}, {}, {index_of(kind)}};
}
inline Command upgrade_order(PlaceId centre, Upgrade upgrade) {
  return {kUpgrade, {building_handle(centre)}, {}, {index_of(upgrade)}};
}
inline Command exchange_order(PlaceId from, PlaceId to, Resource resource, int amount) {
  return {kExchange, {}, {}, {index_of(from), index_of(to), index_of(resource), amount}};
}
inline Command land_order(PieceId dirigible, PlaceId tile, PieceId passenger) {
  return {kLand, {dirigible}, {tile}, {index_of(passenger)}};
}
inline Command rally_order(PlaceId centre, PlaceId tile) {
  return {kRally,
          {building_handle(centre)},
          {},
          {tile == kNowhere ? -1 : std::int64_t{index_of(tile)}}};
}
inline Command choose_order(int faction) { return {kChoose, {}, {}, {faction}}; }
inline Command pause_order() { return {kPause}; }

}  // namespace redoubt::frontier
