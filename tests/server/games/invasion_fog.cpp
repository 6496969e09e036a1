// Invasion's fog, read from its rules page and applied to the saved tables. No game code is used.
#include <algorithm>
#include <set>
#include <utility>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "tests/server/games/fog_readings.hpp"

namespace redoubt {
namespace {

using Places = std::set<std::int64_t>;
using Rows = std::vector<std::size_t>;

enum PieceColumn { kKind, kSide, kPlace };
constexpr std::int64_t kInHand = 1;

/// One save, as one viewer may know it.
class Reading {
 public:
  Reading(const Ruleset& ruleset, const Save& save, Seat viewer)
      : catalogue_(ruleset.catalogue()),
        board_(*ruleset.edition->board),
        save_(save),
        viewer_(index_of(viewer)) {
    Places air;
    for (std::int64_t place = 0; place < board_.places_size(); ++place) {
      if (is_friend(owner(place))) sight_.merge(around({place}));
    }
    for (const std::size_t row : pieces(
             [&](std::size_t each) { return is_on_board(each) && is_friend(cell(each, kSide)); })) {
      sight_.insert(cell(row, kPlace));
      if (kind(row) == "helicopter" || kind(row) == "bomber") air.insert(cell(row, kPlace));
    }
    sight_.merge(around(around(air)));
  }

  std::int64_t cell(std::size_t row, PieceColumn column) const {
    return save_.table("pieces").cells[row * save_.table("pieces").width + column];
  }
  const std::string& kind(std::size_t row) const {
    return catalogue_.kinds(static_cast<int>(cell(row, kKind))).key();
  }
  std::int64_t owner(std::int64_t place) const {
    return save_.table("places").cells[static_cast<std::size_t>(place)];
  }
  bool is_on_board(std::size_t row) const { return cell(row, kPlace) < board_.places_size(); }
  bool sees(std::int64_t place) const { return sight_.contains(place); }
  bool is_friend(std::int64_t side) const {
    return std::cmp_less(viewer_, kMaxSeats) && (side == 0) == (viewer_ == 0);
  }

  /// Enemies out of sight, and every other seat's trays.
  bool is_hidden(std::size_t row) const {
    return is_on_board(row) ? !sees(cell(row, kPlace)) : cell(row, kSide) != viewer_;
  }

  /// The defender, while it plays cards, knows which occupied territories are empty.
  Places known_to_be_held() const {
    const Table& standing = save_.table("standing");
    if (viewer_ != 0 || standing.cells[1] != 0 || decision() != "reinforce") return {};
    Places held;
    for (const std::size_t row : pieces([&](std::size_t each) { return is_on_board(each); }))
      held.insert(cell(row, kPlace));
    return held;
  }

  const std::string& decision() const {
    return catalogue_.decisions(static_cast<int>(save_.table("standing").cells[2])).key();
  }

  Places around(Places places) const {
    for (const std::int64_t place : Places(places)) {
      const auto& links = board_.places(static_cast<int>(place)).links();
      places.insert(links.begin(), links.end());
    }
    return places;
  }

  template <class Test>
  Rows pieces(Test test) const {
    Rows rows;
    for (std::size_t row = 0; row < save_.table("pieces").rows(); ++row) {
      if (test(row)) rows.push_back(row);
    }
    return rows;
  }

  /// A seat's handles count its own pieces from 1.
  std::size_t row_of(Seat seat, PieceId handle) const {
    return pieces([&](std::size_t row) { return cell(row, kSide) == index_of(seat); })
        .at(index_of(handle) - 1);
  }

 private:
  const pb::Catalogue& catalogue_;
  const pb::Board& board_;
  const Save& save_;
  std::int64_t viewer_;
  Places sight_;
};

/// What a disguise touched.
struct Altered {
  Places places;
  Rows pieces;
  bool hand = false;
};

/// Swaps a hidden piece with another of its side, or sends it to where that one is.
bool move_a_piece(const Reading& fog, Disguise& twin, Altered& altered, Random& random) {
  const bool in_trays = random.chance(15);
  const Rows hidden = fog.pieces(
      [&](std::size_t row) { return fog.is_hidden(row) && fog.is_on_board(row) != in_trays; });
  if (hidden.empty()) return false;
  const std::size_t first = random.pick(hidden);
  const bool other_on_board = !in_trays && random.chance(60);
  const Rows others = fog.pieces([&](std::size_t row) {
    return fog.is_hidden(row) && fog.is_on_board(row) == other_on_board &&
           fog.cell(row, kSide) == fog.cell(first, kSide) &&
           fog.cell(row, kPlace) != fog.cell(first, kPlace);
  });
  if (others.empty()) return false;
  const std::size_t second = random.pick(others);

  Table& table = twin.save.tables["pieces"];
  table.cells[first * table.width + kPlace] = fog.cell(second, kPlace);
  altered.pieces = {first};
  if (random.chance(50)) {
    table.cells[second * table.width + kPlace] = fog.cell(first, kPlace);
    altered.pieces.push_back(second);
  }
  for (const std::size_t row : {first, second}) {
    if (fog.is_on_board(row)) altered.places.insert(fog.cell(row, kPlace));
  }
  twin.change = "a hidden " + fog.kind(first) + " moved to a " + fog.kind(second);
  return true;
}

bool swap_cards(Disguise& twin, Altered& altered, Random& random) {
  auto& piles = twin.save.tables["cards"].cells;
  const auto before = piles;
  random.shuffle(piles);
  altered.hand = std::ranges::count(piles, kInHand) > 0;
  twin.change = "the cards dealt otherwise";
  return piles != before;
}

/// What the enemy remembers is no business of the viewer's.
bool wipe_enemy_memory(const Reading& fog, Disguise& twin) {
  Table& memory = twin.save.tables["memory"];
  const std::size_t half = memory.rows() / 2;
  const std::size_t first = fog.is_friend(0) ? half : 0;
  for (std::size_t row = first; row < first + half; ++row) {
    auto cells = std::span(memory.cells).subspan(row * memory.width, memory.width);
    std::ranges::fill(cells.subspan(2), 0);
    cells[1] = -1;
  }
  twin.change = "the enemy's memory wiped";
  return true;
}

/// Has the acting enemy leave out one hidden move, or exchange two hidden placements.
bool change_the_list(const Reading& fog, Seat actor, Disguise& twin, Altered& altered,
                     Random& random) {
  std::vector<std::size_t> unseen;
  for (std::size_t i = 0; i < twin.list.size(); ++i) {
    const Command& command = twin.list[i];
    const auto is_quiet = [&](PlaceId place) {
      return !fog.sees(index_of(place)) && fog.owner(index_of(place)) == index_of(actor);
    };
    if (!command.pieces.empty() && !command.places.empty() &&
        std::ranges::all_of(command.places, is_quiet) &&
        fog.is_hidden(fog.row_of(actor, command.pieces[0]))) {
      unseen.push_back(i);
    }
  }
  if (unseen.empty()) return false;
  const std::size_t first = random.pick(unseen);
  const std::size_t second = fog.decision() == "move" ? first : random.pick(unseen);
  for (const std::size_t index : {first, second}) {
    const std::size_t row = fog.row_of(actor, twin.list[index].pieces[0]);
    if (fog.is_on_board(row)) altered.places.insert(fog.cell(row, kPlace));
    altered.places.insert(index_of(twin.list[index].places.back()));
  }
  if (first == second) {
    twin.list.erase(twin.list.begin() + static_cast<std::ptrdiff_t>(first));
  } else {
    std::swap(twin.list[first].places, twin.list[second].places);
  }
  twin.change = "a hidden command changed";
  return true;
}

/// Whether the list itself goes near what was altered.
bool list_touches(const Reading& fog, const Submission& list, const Altered& altered) {
  if (altered.hand && list.seat == Seat{0}) return true;
  return std::ranges::any_of(list.commands, [&](const Command& command) {
    const auto is_altered_piece = [&](PieceId handle) {
      return std::ranges::count(altered.pieces, fog.row_of(list.seat, handle)) > 0;
    };
    // A fight reaches the places beside it too, since units retreat to where there is room.
    const auto is_fight_nearby = [&](PlaceId place) {
      return (fog.owner(index_of(place)) == 0) != (list.seat == Seat{0}) &&
             std::ranges::any_of(fog.around({index_of(place)}),
                                 [&](std::int64_t near) { return altered.places.contains(near); });
    };
    return std::ranges::any_of(command.pieces, is_altered_piece) ||
           std::ranges::any_of(command.places, is_fight_nearby);
  });
}

}  // namespace

std::optional<Disguise> disguise_invasion(const Ruleset& ruleset, const Save& save, Seat viewer,
                                          const Submission& list, Random& random) {
  const Reading fog(ruleset, save, viewer);
  Disguise twin{"", save, list.commands};
  Altered altered;
  const std::size_t way = random.below(10);
  const bool changed = (way < 5 && !fog.is_friend(index_of(list.seat)) &&
                        change_the_list(fog, list.seat, twin, altered, random)) ||
                       (way == 5 && viewer != Seat{0} && swap_cards(twin, altered, random)) ||
                       (way == 6 && wipe_enemy_memory(fog, twin)) ||
                       move_a_piece(fog, twin, altered, random);
  if (!changed || fog.known_to_be_held() != Reading(ruleset, twin.save, viewer).known_to_be_held())
    return std::nullopt;

  // Where the invaders share a turn, a step also runs the lists that were sealed earlier, and every
  // side regroups. Any of that may move the altered pieces.
  const bool has_other_lists = save.table("deciding").rows() > 0 && list.seat != Seat{0} &&
                               fog.decision() != "reinforce" && !altered.pieces.empty();
  twin.is_uncovered =
      [&ruleset, viewer, altered, has_other_lists, standing = save.table("standing"),
       touched = list_touches(fog, list, altered)](const Save& real, const Save& other) {
        if (has_other_lists && real.table("standing") != standing) return true;
        const Reading after(ruleset, real, viewer);
        const Reading twin_after(ruleset, other, viewer);
        return touched || after.known_to_be_held() != twin_after.known_to_be_held() ||
               std::ranges::any_of(altered.places, [&](std::int64_t place) {
                 return after.sees(place) || twin_after.sees(place);
               });
      };
  return twin;
}

}  // namespace redoubt
