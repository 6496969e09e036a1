#include "client/bot/workload.hpp"

#include <stdexcept>

namespace redoubt {

void ask_for_workload(pb::Create& create) {
  create.set_game("skirmish");
  (*create.mutable_settings())["rounds"] = 1'000'000;
}

void choose_workload_turn(const pb::Board& board, const View& view, Seat seat, Random& random,
                          pb::Submit& list) {
  constexpr int kMoves = 10;
  constexpr int kStackLimit = 5;
  constexpr int kMostTries = 10'000;
  std::vector<int> room(static_cast<std::size_t>(board.places_size()), kStackLimit);
  std::vector<const PieceView*> idle;
  idle.reserve(view.pieces.size());
  for (const PieceView& unit : view.pieces) {
    room.at(index_of(unit.place)) -= unit.owner == seat ? 1 : kStackLimit;
    if (unit.owner == seat) idle.push_back(&unit);
  }
  for (int tries = 0; list.commands_size() < kMoves; ++tries) {
    if (idle.empty() || tries == kMostTries) throw std::runtime_error("No unit can move.");
    const PieceView*& unit = idle[random.below(idle.size())];
    const pb::BoardPlace& from = board.places(static_cast<int>(index_of(unit->place)));
    if (from.links().empty()) continue;
    const std::uint32_t to = from.links(static_cast<int>(random.below(from.links().size())));
    if (room.at(to) <= 0 || board.places(static_cast<int>(to)).region() != from.region()) continue;
    --room[to];
    ++room[index_of(unit->place)];
    pb::Command& move = *list.add_commands();
    move.add_pieces(index_of(unit->id));
    move.add_places(to);
    unit = idle.back();
    idle.pop_back();
  }
}

}  // namespace redoubt
