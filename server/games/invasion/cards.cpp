#include "server/games/invasion/cards.hpp"

#include <algorithm>

#include "server/games/invasion/combat.hpp"
#include "server/games/invasion/lasers.hpp"

namespace redoubt::invasion {
namespace {

std::vector<CardId> cards_in(const Piles& cards, Pile pile) {
  std::vector<CardId> found;
  for (const CardId card : cards.ids()) {
    if (cards[card] == pile) found.push_back(card);
  }
  return found;
}

/// A die picks the card, so the deck has no order that would have to be kept secret.
void draw_card(Play& play) {
  Piles& cards = play.state.cards;
  if (std::ranges::count(cards, Pile::kDeck) == 0) {
    std::ranges::replace(cards, Pile::kDiscards, Pile::kDeck);
    play.tell_team(Team::kDefence, news(News::kReshuffled, {}));
  }
  const std::vector<CardId> deck = cards_in(cards, Pile::kDeck);
  const Roll roll = play.roll(Purpose::kCard, PlaceId{}, static_cast<int>(deck.size()));
  const CardId card = deck[roll.value - 1];
  cards[card] = Pile::kHand;
  play.tell_team(Team::kDefence, with_roll(news(News::kDrew, {}, kDefender, card), roll));
}

}  // namespace

std::vector<CardId> hand_of(const Piles& cards) { return cards_in(cards, Pile::kHand); }

PlaceSet reach_of_hand(const Data& data, const Piles& cards) {
  PlaceSet reach(data.graph.size());
  for (const CardId card : hand_of(cards)) {
    if (data.cards[card].behind_lines) reach |= data.cards[card].area;
  }
  return reach;
}

PlaceSet vacant_for_hand(const Data& data, const Piles& cards, const Field& truth) {
  PlaceSet vacant(data.graph.size());
  for (const PlaceId place : reach_of_hand(data, cards)) {
    if (truth.is_hostile(kDefender, place) && truth.foes(kDefender, place).units() == 0) {
      vacant.add(place);
    }
  }
  return vacant;
}

void draw_cards(Play& play) {
  const Data& data = play.data;
  const int earned = data.cards_a_turn + data.cards_a_city * play.state.cities_retaken;
  play.state.cities_retaken = 0;
  for (int left = std::min(earned, static_cast<int>(data.cards.size())); left > 0; --left) {
    draw_card(play);
  }
}

void discard_hand(Play& play) {
  std::ranges::replace(play.state.cards, Pile::kHand, Pile::kDiscards);
}

bool can_strike(const Sketch& sketch, CardId card, PlaceId place) {
  return sketch.data.cards[card].area.has(place) && sketch.known.foes_in_sight(place) > 0;
}

Command strike_command(CardId card, PlaceId place) {
  return {index_of(Order::kStrike), {}, {place}, {index_of(card)}};
}

Verdict try_strike(Sketch& sketch, const Command& command) {
  const auto held = std::ranges::find_if(
      sketch.strikes, [&](CardId card) { return index_of(card) == command.numbers[0]; });
  if (held == sketch.strikes.end()) {
    return refuse("unknown_card", "You hold no such card for that command.");
  }
  const PlaceId place = command.places[0];
  if (Verdict refusal = check_target(sketch, place)) return refusal;
  if (!can_strike(sketch, *held, place)) {
    const Card& card = sketch.data.cards[*held];
    return refuse("wrong_place", "{} cannot be used in {}. {}", card.name, sketch.data.name(place),
                  card.rule);
  }
  sketch.strikes.erase(held);
  return std::nullopt;
}

Fate strike(Play& play, const Command& command) {
  const Data& data = play.data;
  const auto card = static_cast<CardId>(command.numbers[0]);
  const PlaceId place = command.places[0];
  const Force& targets = play.field().foes(kDefender, place);
  Fate fate = Fate::kMissed;
  for (int shot = 0; shot < data.cards[card].amount && targets.units() > 0; ++shot) {
    const Roll roll = play.roll(Purpose::kStrike, place, data.strike.die);
    if (std::cmp_less(roll.value, data.strike.kills_on)) {
      play.tell_players(
          with_roll(news(News::kStrikeMissed, {place}, kDefender, card, place), roll));
      continue;
    }
    Piece& victim = play.find(Team::kInvaders, place, first_of(targets, data.largest_first));
    play.tell_players(with_roll(
        news(News::kStrikeHit, {place}, kDefender, card, place, victim.side, victim.kind), roll));
    play.concerns(victim);
    play.kill(victim);
    fate = Fate::kHit;
  }
  play.observe(Team::kDefence, place);
  return fate;
}

}  // namespace redoubt::invasion
