// A draft being tried out on what its seat knows. Validation, previews, options and bots all
// work on a Sketch, so they agree with each other and none of them can use a secret.
#pragma once

#include <bitset>

#include "server/games/invasion/knowledge.hpp"
#include "server/rules/game.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::invasion {

/// Some of one army's pieces, by index.
using Picked = std::bitset<kKinds * kMostOfAKind>;

/// A right to put pieces on the board: the set-up, a wave, a laser or a card.
struct Grant {
  enum class Source : std::uint8_t { kSetup, kWave, kLaser, kMuster, kRedeploy };
  Source source{};
  std::optional<CardId> card;
  int left = 0;
  Force quota;  ///< How many more of each kind it allows.
  const PlaceSet* area = nullptr;
  PlaceId tray = kNowhere;  ///< Where the pieces come from; nowhere for the board.
};

struct Sketch {
  Sketch(const Data& fixed, Knowledge before);

  /// The sketch after the draft's commands, or why one of them is illegal.
  static OrRefusal<Sketch> after(const Data& data, const Knowledge& known, Draft draft);

  /// Plays the command, or refuses it and changes nothing.
  Verdict apply(const Command& command);

  /// Why the commands so far, each of them legal, are not yet a legal list.
  Verdict unfinished() const;

  const Data& data;
  Knowledge known;  ///< With the commands so far applied.
  Picked ordered;   ///< The pieces that have had their command.
  std::vector<Grant> grants;
  std::vector<CardId> strikes;  ///< Those in hand and not yet used.
  PlaceSet aimed;               ///< Where lasers will fire.
  /// For each command so far, its last place.
  std::vector<PlaceId> targets;

  Seat seat() const { return known.viewer; }
  const Force& own(PlaceId place) const { return known.field.friends(seat(), place); }
  bool holds(PlaceId place) const { return known.field.owners[place] == seat(); }
  bool is_hostile(PlaceId place) const { return known.field.is_hostile(seat(), place); }

  /// Whether the handle is of an own piece that has had no command.
  bool is_free(PieceId handle) const {
    const std::size_t index = index_of(handle) - std::size_t{1};
    return index < known.army.size() && !ordered[index];
  }
  const Piece& piece(PieceId handle) const { return known.army[index_of(handle) - 1]; }
  std::vector<PieceId> free_pieces() const;

  /// Marks the piece as ordered and shows it in the place.
  void send(PieceId handle, PlaceId to);

  /// Shows a territory as taken.
  void take(PlaceId place);

  /// The index of the last command that ends in the place.
  std::uint32_t last_command_to(PlaceId place) const;
};

/// Refuses a place that would hold too many units.
Refusal too_many(const Data& data, PlaceId place, int units);

}  // namespace redoubt::invasion
