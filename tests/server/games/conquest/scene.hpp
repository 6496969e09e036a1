// A small match of Conquest for a test to arrange and play. Places are named by letters, and every
// die shows what the test says.
#pragma once

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/games/conquest/completion.hpp"
#include "server/games/conquest/game.hpp"
#include "server/games/conquest/orders.hpp"

namespace redoubt::conquest {

inline constexpr Seat kBlue{0};
inline constexpr Seat kGold{1};
inline constexpr Seat kRed{2};

constexpr PlaceId at(char letter) { return static_cast<PlaceId>(letter - 'A'); }

/// Places in a row from A, each with a character: its region, '~' for sea, '^' for impassable or
/// '.' for land in no region. A space is a gap with no link.
inline pb::Board row_of(std::string_view row, const std::string& rules = "") {
  pb::Board board;
  board.set_rules(rules);
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (row[column] == ' ') continue;
    const int id = board.places_size();
    pb::BoardPlace& place = *board.add_places();
    place.set_name(std::string(1, static_cast<char>('A' + id)));
    place.mutable_centre()->set_x(static_cast<int>(100 * column));
    if (row[column] == '~' || row[column] == '^') {
      place.set_terrain(row[column] == '~' ? "sea" : "impassable");
    } else if (row[column] != '.') {
      place.set_region(std::string(1, row[column]));
    }
    if (column > 0 && row[column - 1] != ' ') place.add_links(id - 1);
    if (column + 1 < row.size() && row[column + 1] != ' ') place.add_links(id + 1);
  }
  return board;
}

inline Conquest game_on(pb::Board board, const Settings& settings) {
  complete_board(board);
  return Conquest(GameSource(read_file(shipped_data() / "games/conquest/rules.toml"), "rules.toml",
                             board, settings));
}

inline Command add(char place, Armies armies) {
  return Order{at(place), kNowhere, armies}.command();
}
inline Command go(char from, char to, Armies armies) {
  return Order{at(from), at(to), armies}.command();
}

struct Scene {
  explicit Scene(std::string_view row, const Settings& settings = {{"players", 2}},
                 const std::string& rules = "")
      : game(game_on(row_of(row, rules), settings)), state{.places = first_holdings(game.data())} {}

  Holding& operator[](char place) { return state.places[at(place)]; }
  Knowledge known(Seat seat) const { return game.knowledge(state, seat); }
  View view(Seat seat) const { return game.present(known(seat)); }

  /// One list for each seat that is in. New armies that a list leaves out are lost.
  void play(const std::vector<Commands>& lists) {
    std::vector<Submission> submissions;
    for (const Pending& pending : game.progress(state).pending) {
      const Commands& list =
          submissions.emplace_back(Submission{pending.seat, lists.at(submissions.size())}).commands;
      ASSERT_TRUE(game.plan(known(pending.seat), list));
    }
    Dice dice(
        [this](const Stream&, std::uint32_t, std::uint32_t sides) { return std::min(die, sides); });
    last = game.resolve(state, submissions, dice);
    state = last.state;
    ASSERT_EQ(game.broken_invariant(state), std::nullopt);
  }

  Conquest game;
  State state;
  std::uint32_t die = 6;  ///< A 6 also has the seats move in their own order.
  Resolution<State> last;
};

}  // namespace redoubt::conquest
