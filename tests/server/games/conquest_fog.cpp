#include <algorithm>
#include <set>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "tests/server/games/fog_readings.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kPieceWidth = 4;

std::int64_t owner_in(const Save& save, int place) { return save.table("places").cells.at(place); }

std::set<int> with_neighbours(const pb::Board& board, std::set<int> places) {
  for (const int place : std::set(places))
    places.insert(board.places(place).links().begin(), board.places(place).links().end());
  return places;
}

/// A team's places and those next to them.
std::set<int> seen_by(const Ruleset& ruleset, const Save& save, Seat viewer) {
  const auto& sides = ruleset.catalogue().sides();
  std::set<int> held;
  for (int place = 0; is_player(viewer) && place < ruleset.edition->board->places_size(); ++place) {
    const auto owner = static_cast<int>(owner_in(save, place));
    if (owner >= 0 && sides[owner].team() == sides[static_cast<int>(index_of(viewer))].team())
      held.insert(place);
  }
  return with_neighbours(*ruleset.edition->board, held);
}

void set_owner(Save& save, int place, std::int64_t owner) {
  save.tables["places"].cells[place] = save.tables["pieces"].cells[place * kPieceWidth + 1] = owner;
}

}  // namespace

std::optional<Disguise> disguise_conquest(const Ruleset& ruleset, const Save& save, Seat viewer,
                                          const Submission& list, Random& random) {
  const pb::Board& board = *ruleset.edition->board;
  const std::int64_t round = save.table("round").cells[0];
  const auto has_resolved = [round](const Save& real) {
    return real.table("round").cells != std::vector<std::int64_t>{round, 0};
  };
  if (list.seat != viewer && !list.commands.empty() && list.commands.back().kind == 1 &&
      random.chance(30)) {
    return Disguise{"a sealed list lacks a move",
                    save,
                    {list.commands.begin(), list.commands.end() - 1},
                    [=](const Save& real, const Save&) { return has_resolved(real); }};
  }

  // What is next to a place in sight can attack it.
  const std::set<int> near = with_neighbours(board, seen_by(ruleset, save, viewer));
  std::vector<int> far;
  for (int place = 0; place < board.places_size(); ++place) {
    if (!near.contains(place) && board.places(place).terrain().empty()) far.push_back(place);
  }
  if (far.empty()) return std::nullopt;
  const int one = random.pick(far);
  const int other = random.pick(far);
  Disguise disguise{"hidden places have other armies and owners", save, list.commands};
  disguise.save.tables["pieces"].cells[one * kPieceWidth + 3] += 3;
  if (random.chance(30)) {
    set_owner(disguise.save, one, owner_in(save, other));
    set_owner(disguise.save, other, owner_in(save, one));
  }
  // Land is counted in public, and a change that spreads to any other place may come into sight.
  const bool is_swapped = disguise.save.table("places") != save.table("places");
  disguise.is_uncovered = [=, &ruleset](const Save& real, const Save& twin) {
    if (!has_resolved(real)) return false;
    Save undone = twin;
    const std::size_t armies = one * kPieceWidth + 3;
    undone.tables["pieces"].cells[armies] = real.table("pieces").cells[armies];
    return is_swapped || undone.table("pieces") != real.table("pieces") ||
           seen_by(ruleset, real, viewer).contains(one);
  };
  return disguise;
}

}  // namespace redoubt
