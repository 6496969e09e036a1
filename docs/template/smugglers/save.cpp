#include "smugglers/save.hpp"

#include "server/rules/saved_row.hpp"

namespace redoubt::smugglers {

Save save_of(const Setup& setup, const State& state) {
  Save save;
  // The SQL views read these two tables. Nobody ever owns a village.
  Table& places = save.tables["places"];
  Table& pieces = save.tables["pieces"];
  while (places.rows() < setup.villages.size()) places.add(cell_of(kNobody));
  for (const Seat seat : state.gangs.ids()) {
    pieces.add(kCart, seat, state.gangs[seat].cart);
    pieces.add(kInformer, seat, state.gangs[seat].informer);
    save.tables["gold"].add(state.gangs[seat].gold);
  }
  for (const auto& [cargo, holder, is_played] : state.cards) {
    save.tables["cards"].add(cargo.village, cargo.good, cell_of(holder), is_played);
  }
  save.tables["turn"].add(state.turn);
  return save;
}

State state_of(const Setup& setup, const Save& save) {
  const std::size_t villages = setup.villages.size();
  const Table& pieces = save.table("pieces");
  State state{save.table("turn").below<std::uint32_t>(0, 0, setup.rounds * setup.seats() + 1)};
  for (const Seat seat : IdRange<Seat>(setup.seats())) {
    state.gangs.push_back(
        {pieces.below<PlaceId>(index_of(piece_of(seat, kCart)), 2, villages),
         pieces.below<PlaceId>(index_of(piece_of(seat, kInformer)), 2, villages + setup.seats()),
         save.table("gold").below<int>(index_of(seat), 0, 1'000'000)});
  }
  for (std::size_t card = 0; card < villages * setup.goods.size(); ++card) {
    SavedRow row(save.table("cards"), card, setup.seats(), villages);
    state.cards.push_back(
        {{row.place(), row.below<GoodId>(setup.goods.size())}, row.seat_or_none(), row.flag()});
  }
  return state;
}

}  // namespace redoubt::smugglers
