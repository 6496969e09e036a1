// A small board and a position on it, set up in a few lines and played with scripted dice.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "proto/board.pb.h"
#include "server/games/invasion/game.hpp"

namespace redoubt::invasion {

inline constexpr Seat kWest{1};
inline constexpr Seat kSouth{2};
inline constexpr Seat kEast{3};
using enum Kind;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Kinds = std::vector<Kind>;
using Names = std::vector<std::string>;

/// `chains` is like "W-A-B:city B-C:mountain": each chain links its places both ways, and
/// territory order is that of the names. Names that start with W, S or E are zones, and those that
/// start with N are in the region Plains. A city or an invader that is not given is added out of
/// the way: the city Z, and a zone behind the territory Y.
pb::Board small_board(const std::string& chains, const std::string& rules = "");

const std::string& shipped_rules();

/// It starts at the West's Move in round 2, with nothing on the board and no cards in the deck
/// unless `rules` has some.
class Scene {
 public:
  explicit Scene(const std::string& chains, const std::string& rules = "", Settings settings = {});

  pb::Board board;
  Invasion game;
  State state;
  Resolution<State> last;  ///< Of the last step.
  std::vector<Roll> rolls;

  PlaceId at(const std::string& name) const;
  void open(Seat side, Phase phase);

  /// Gives the side the place and these pieces in it, and returns their handles.
  std::vector<PieceId> put(Seat side, const std::string& place, const Kinds& kinds = {});

  /// The handle of the side's `skip`th piece of the kind that has not been put anywhere.
  PieceId spare(Seat side, Kind kind, int skip = 0) const;

  Command move(std::vector<PieceId> units, const Names& route) const;
  Commands move_all(const std::vector<PieceId>& units, const Names& route) const;
  Command order(Order kind, PieceId piece, const std::string& place,
                std::vector<std::int64_t> card = {}) const;

  Knowledge known() const { return game.knowledge(state, state.turn); }
  View view(Seat viewer) const { return game.present(game.knowledge(state, viewer)); }
  Options options(const Commands& draft, const std::vector<PieceId>& selection) const;
  std::vector<Note> notes(const Commands& draft) const;

  /// "INDEX CODE: REASON", or "valid".
  std::string verdict(const Commands& commands) const;

  /// Plays a list that must be valid. Every scripted roll must be used; later ones are 2, a miss.
  void play(const Commands& commands, std::deque<std::uint32_t> dice = {});

  /// Plays default orders until this decision is open or the match is over.
  void pass_until(Seat side, Phase phase);

  Seat owner(const std::string& place) const { return state.owners[at(place)]; }
  Kinds pieces_in(const std::string& place) const;
  Kinds fallen(Seat side) const;  ///< But for partisans and lasers.
  Kinds shown_in(Seat viewer, const std::string& place) const;
  Names targets(const Options& options) const;

  /// The last step's events in words.
  Names told(Seat viewer) const;
  std::vector<std::uint32_t> dice_rolled() const;  ///< Their sides.
};

inline Commands operator+(Commands first, const Commands& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace redoubt::invasion
