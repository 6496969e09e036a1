#include "smugglers/play.hpp"

#include <algorithm>

#include "smugglers/turn.hpp"

namespace redoubt::smugglers {
namespace {

using Next = Resolution<State>;

void tell_everyone(Next& next, Event event) {
  next.events.push_back({std::move(event), Audience::everyone()});
}

/// The seat learns which card it drew. The others get an echo, which says only that it drew one.
void draw_card(Next& next, Seat seat) {
  const auto top = std::ranges::find(next.state.cards, kNobody, &Card::holder);
  if (top == next.state.cards.end()) return;
  top->holder = seat;
  const auto [village, good] = top->cargo;
  const Audience others(Audience::everyone().bits() & ~Audience::only(seat).bits());
  next.events.push_back(
      {{kDrew, {index_of(seat), index_of(good), index_of(village)}}, Audience::only(seat)});
  next.events.push_back(
      {.event = {kDrewUnseen, {index_of(seat)}}, .audience = others, .echo = true});
}

void move_piece(Next& next, Seat seat, PieceKind kind, PlaceId to) {
  Gang& gang = next.state.gangs[seat];
  const PlaceId from = std::exchange(kind == kCart ? gang.cart : gang.informer, to);
  tell_everyone(next, {kMoved, {index_of(seat), kind, index_of(to)}, {from, to}});
}

void sell_cargo(const Setup& setup, Next& next, Seat seat, Cargo cargo, Dice& dice) {
  State& state = next.state;
  // A turn has one sale, so the village is left out of the stream: driving cannot change the die.
  const Roll die = dice.roll({round_of(setup, state), seat, kSale}, kDieSides);
  const bool is_sold =
      static_cast<int>(die.value) > risk_of_sale(setup, state.gangs, seat, cargo.village);
  const int price = setup.goods[cargo.good].price;
  if (is_sold) state.gangs[seat].gold += price;
  std::ranges::find(state.cards, cargo, &Card::cargo)->is_played = true;
  tell_everyone(next, {is_sold ? kSold : kSeized,
                       {index_of(seat), index_of(cargo.good), index_of(cargo.village), price},
                       {cargo.village},
                       {die}});
  draw_card(next, seat);
}

}  // namespace

Resolution<State> deal(const Setup& setup, Dice& dice) {
  Next next;
  for (const PlaceId village : setup.villages.ids()) {
    for (const GoodId good : setup.goods.ids()) next.state.cards.push_back({{village, good}});
  }
  // These rolls give away the order of the deck, so their audience is empty. Players see them in
  // the match's full history, once it has ended.
  const std::vector<Roll> rolls = dice.shuffle({.purpose = kShuffle}, next.state.cards);
  next.events.push_back({{.kind = kShuffled, .rolls = rolls}, Audience()});

  for (const Seat seat : IdRange<Seat>(setup.seats())) {
    const auto start = static_cast<PlaceId>(index_of(seat) * setup.roads.size() / setup.seats());
    next.state.gangs.push_back({.cart = start, .informer = setup.tray_of(seat)});
    for (int card = 0; card < setup.hand_size; ++card) draw_card(next, seat);
  }
  tell_everyone(next, {kRound, {1}});
  return next;
}

Resolution<State> play_turn(const Setup& setup, const State& state, const Submission& list,
                            Dice& dice) {
  Next next{state};
  for (const Command& command : list.commands) {
    if (command.kind == kDrive) move_piece(next, list.seat, kCart, command.places[0]);
    if (command.kind == kPost) move_piece(next, list.seat, kInformer, command.places[0]);
    if (command.kind == kSell) sell_cargo(setup, next, list.seat, cargo_of(command), dice);
  }
  next.outcomes.emplace_back(list.commands.size());  // Each has the first outcome, "done".
  ++next.state.turn;
  if (next.state.turn % setup.seats() == 0 && !is_over(setup, next.state))
    tell_everyone(next, {kRound, {round_of(setup, next.state)}});
  return next;
}

Knowledge knowledge_of(const Setup& setup, const State& state, Seat viewer) {
  const bool sees_all = viewer == kReferee || is_over(setup, state);
  Knowledge known{viewer, state.gangs};
  known.hands.resize(setup.seats());
  for (const Card& card : state.cards) {
    if (card.holder == kNobody) {
      ++known.cards_in_deck;
    } else if (!card.is_played && (card.holder == viewer || sees_all)) {
      known.hands[card.holder].push_back(card.cargo);
    }
  }
  return known;
}

}  // namespace redoubt::smugglers
