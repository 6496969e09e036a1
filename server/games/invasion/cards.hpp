// The defender's partisan cards: drawing them, what they show, and strikes.
// Cards that bring or redeploy units are Grants, in reinforce.hpp.
#pragma once

#include "server/games/invasion/play.hpp"
#include "server/games/invasion/sketch.hpp"

namespace redoubt::invasion {

using Piles = IdVector<CardId, Pile>;

std::vector<CardId> hand_of(const Piles& cards);

/// Where the cards in hand could retake territory, were it occupied and empty.
PlaceSet reach_of_hand(const Data& data, const Piles& cards);

PlaceSet vacant_for_hand(const Data& data, const Piles& cards, const Field& truth);

void draw_cards(Play& play);
void discard_hand(Play& play);

bool can_strike(const Sketch& sketch, CardId card, PlaceId place);
Command strike_command(CardId card, PlaceId place);
Verdict try_strike(Sketch& sketch, const Command& command);
Fate strike(Play& play, const Command& command);

}  // namespace redoubt::invasion
