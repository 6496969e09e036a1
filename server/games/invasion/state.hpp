// The whole state of one match of Invasion between two steps.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/games/invasion/data.hpp"
#include "server/games/invasion/vocabulary.hpp"
#include "server/rules/save.hpp"

namespace redoubt::invasion {

/// A unit or a laser.
struct Piece {
  Kind kind{};
  Seat side{};
  bool driven_off = false;    ///< An attacker that may not stay. Only while regrouping.
  PlaceId place{};            ///< On the board, or in one of its side's trays.
  PlaceId origin = kNowhere;  ///< Where it started, if it has moved. Only while regrouping.
  bool operator==(const Piece&) const = default;
};

/// One team's pieces in one place. Allies never share a place, so they are all of one side.
struct Stack {
  Force force;
  Seat side = kNobody;  ///< Nobody if there are none.
  bool operator==(const Stack&) const = default;
};

/// What a team last saw of its enemy in a place.
struct Sighting {
  Stack stack;
  std::uint32_t round = 0;  ///< 0 if it has never seen the place.
  bool operator==(const Sighting&) const = default;
};

enum class Pile : std::uint8_t { kDeck, kHand, kDiscards };

/// The facts that are no secret from any player.
struct Standing {
  std::uint32_t round = 1;
  Seat turn = kDefender;  ///< Between steps, the first invader stands for all that share its turn.
  Phase phase = Phase::kSetup;
  Team winner = Team::kDefence;  ///< Once it is over.
  int cities_retaken = 0;        ///< By the defender, since it last drew cards.
  std::array<int, kMostSides> lasers_destroyed{};
  /// A bit for each side that has a decision open. It is 0 unless the invaders move together.
  std::uint32_t deciding = 0;
  bool operator==(const Standing&) const = default;
};

inline bool is_shared_turn(const Data& data, const Standing& standing) {
  return data.together && standing.turn != kDefender;
}

inline bool has_turn(const Data& data, const Standing& standing, Seat side) {
  return is_shared_turn(data, standing) ? data.sides.has(side) && side != kDefender
                                        : side == standing.turn;
}

/// The sides whose turn it is, in the order in which their lists run. Another leads each round.
std::vector<Seat> sides_in_turn(const Data& data, const Standing& standing);

struct State : Standing {
  IdVector<PlaceId, Seat> owners;
  std::vector<Piece> pieces;     ///< Army after army in seat order, each in order of kind.
  IdVector<CardId, Pile> cards;  ///< The deck has no order.
  ByTeam<IdVector<PlaceId, Sighting>> memory;
  bool operator==(const State&) const = default;
};

inline std::span<Piece> army_of(const Data& data, State& state, Seat side) {
  return std::span(state.pieces).subspan(data.sides[side].first_row, data.sides[side].pieces);
}
inline std::span<const Piece> army_of(const Data& data, const State& state, Seat side) {
  return std::span(state.pieces).subspan(data.sides[side].first_row, data.sides[side].pieces);
}

/// Before set-up: every piece in a tray, and nothing seen.
State opening_state(const Data& data);

std::optional<std::string> broken_rule(const Data& data, const State& state);

Save save_of(const State& state);

/// Throws DamagedSave.
State state_of(const Data& data, const Save& save);

}  // namespace redoubt::invasion
