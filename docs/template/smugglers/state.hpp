// The truth about a match, and the part of it that one viewer knows.
#pragma once

#include <compare>
#include <vector>

#include "common/base/ids.hpp"

namespace redoubt::smugglers {

enum class GoodId : std::uint8_t {};

/// What a card shows: a good, and the village that will buy it.
struct Cargo {
  PlaceId village{};
  GoodId good{};
  auto operator<=>(const Cargo&) const = default;
};

/// A card is in the deck until someone draws it, and keeps its holder once it has been played.
struct Card {
  Cargo cargo;
  Seat holder = kNobody;
  bool is_played = false;
};

/// What everyone can see of one side.
struct Gang {
  PlaceId cart{};
  PlaceId informer{};  ///< It starts in the side's tray.
  int gold = 0;
};

using Gangs = IdVector<Seat, Gang>;

struct State {
  std::uint32_t turn = 0;  ///< How many have been played.
  Gangs gangs;
  std::vector<Card> cards;  ///< In the order in which they are drawn.
};

struct Knowledge {
  Seat viewer{};
  Gangs gangs;
  IdVector<Seat, std::vector<Cargo>> hands;  ///< Those that the viewer may not see are empty.
  int cards_in_deck = 0;
};

// Each list follows the order of the catalogue's, which setup.cpp fills in.
enum PieceKind : std::uint16_t { kCart, kInformer };
enum CommandKind : std::uint32_t { kDrive, kPost, kSell };
enum EventKind : std::uint32_t { kRound, kShuffled, kDrew, kDrewUnseen, kMoved, kSold, kSeized };
enum Purpose : std::uint16_t { kShuffle, kSale };

/// No piece is ever hidden, so every seat can know them by the same ids.
constexpr PieceId piece_of(Seat seat, PieceKind kind) { return PieceId{index_of(seat) * 2 + kind}; }

}  // namespace redoubt::smugglers
