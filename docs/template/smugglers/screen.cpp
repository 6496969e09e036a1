#include "smugglers/screen.hpp"

#include <fmt/core.h>

namespace redoubt::smugglers {
namespace {

/// Its id is the seat's number.
Panel hand_panel(const Setup& setup, Seat seat, const std::vector<Cargo>& hand) {
  const std::string& side = setup.catalogue.sides(static_cast<int>(index_of(seat))).name();
  Panel panel{index_of(seat), "Cargo of " + side};
  for (const auto [village, good] : hand) {
    panel.rows.push_back(
        {fmt::format("{} for {}", setup.goods[good].name, setup.villages[village].name),
         fmt::format("{} gold", setup.goods[good].price),
         {village}});
  }
  return panel;
}

/// A button on each card that can be sold now.
std::vector<Option> sales(const Setup& setup, const Turn& turn) {
  const Knowledge& known = turn.known();
  std::vector<Option> options;
  for (std::uint32_t row = 0; row < turn.hand().size(); ++row) {
    const Cargo cargo = turn.hand()[row];
    if (turn.check(sell(cargo))) continue;
    options.push_back({.commands = {sell(cargo)},
                       .label = "Sell",
                       .odds = odds_of_sale(setup, known.gangs, known.viewer, cargo.village),
                       .panel = index_of(known.viewer),
                       .row = row});
  }
  return options;
}

std::vector<Option> moves(const Setup& setup, const Turn& turn, PieceKind kind) {
  const Seat seat = turn.known().viewer;
  std::vector<Option> options;
  for (const PlaceId to : setup.villages.ids()) {
    const Command command = kind == kCart ? drive(seat, to) : post(seat, to);
    if (!turn.check(command)) options.push_back({{command}, to, kind == kCart ? "Drive" : "Post"});
  }
  return options;
}

}  // namespace

View view_of(const Setup& setup, const Knowledge& known) {
  View view;
  for (const PlaceId village : setup.villages.ids()) view.places.push_back({village});
  for (const Seat seat : known.gangs.ids()) {
    const Gang& gang = known.gangs[seat];
    view.pieces.push_back({piece_of(seat, kCart), KindId{kCart}, seat, gang.cart});
    view.pieces.push_back({piece_of(seat, kInformer), KindId{kInformer}, seat, gang.informer});
    view.counters.push_back(
        {.id = index_of(seat), .label = "Gold", .value = gang.gold, .side = seat});
    if (!known.hands[seat].empty())
      view.panels.push_back(hand_panel(setup, seat, known.hands[seat]));
  }
  view.counters.push_back({setup.seats(), "Deck", known.cards_in_deck});
  return view;
}

std::vector<Note> notes_on(const Setup& setup, const Turn& turn) {
  const Knowledge& known = turn.known();
  for (const Command& command : turn.commands()) {
    if (command.kind != kSell) continue;
    const PlaceId village = command.places[0];
    const int risk = risk_of_sale(setup, known.gangs, known.viewer, village);
    return {{.place = village,
             .text = fmt::format("The sale needs a roll above {}.", risk),
             .odds = odds_of_sale(setup, known.gangs, known.viewer, village)}};
  }
  return {};
}

Options options_in(const Setup& setup, const Turn& turn, Selection selection) {
  Options offered;
  if (selection.empty()) offered.options = sales(setup, turn);
  for (const PieceKind kind : {kCart, kInformer}) {
    const PieceId piece = piece_of(turn.known().viewer, kind);
    std::vector<Option> options = moves(setup, turn, kind);
    if (!options.empty()) offered.ready.push_back(piece);
    if (selection.size() == 1 && selection[0] == piece) offered.options = std::move(options);
  }
  return offered;
}

}  // namespace redoubt::smugglers
