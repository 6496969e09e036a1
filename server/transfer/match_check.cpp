#include "server/transfer/match_check.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "server/match/replay.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

template <class... Value>
void insist(bool holds, fmt::format_string<Value...> fault, Value&&... values) {
  if (!holds) throw InputError(printable(fmt::format(fault, std::forward<Value>(values)...)));
}

/// Every player's client will draw it.
void check_board(const pb::Board& board) {
  constexpr int kMostPlacesOnABoard = 20'000;
  constexpr std::uint32_t kWidestBoard = 1'000'000;
  insist(board.places_size() > 0 && board.places_size() <= kMostPlacesOnABoard,
         "The board must have from 1 to {} places.", kMostPlacesOnABoard);
  insist(std::min(board.width(), board.height()) > 0 &&
             std::max(board.width(), board.height()) <= kWidestBoard,
         "The board must be from 1 to {} wide and high.", kWidestBoard);
  const auto check_part = [](const auto& part) {
    insist(is_printable(part.name()), "The name '{}' is not printable.", part.name());
    for (const pb::Polygon& polygon : part.shape()) {
      insist(
          !polygon.rings().empty() && std::ranges::all_of(polygon.rings(),
                                                          [](const pb::Ring& ring) {
                                                            return ring.coordinates_size() >= 6 &&
                                                                   ring.coordinates_size() % 2 == 0;
                                                          }),
          "The shape of '{}' is not made of polygons.", part.name());
    }
  };
  insist(is_printable(board.name()), "The board's name is not printable.");
  std::ranges::for_each(board.places(), check_part);
  std::ranges::for_each(board.scenery(), check_part);
}

void check_seats(const Ruleset& ruleset, const Header& header) {
  insist(header.seats.size() == ruleset.seats(), "It has {} seats, and its game has {}.",
         header.seats.size(), ruleset.seats());
  std::set<Digest> tokens;
  for (const Seat id : header.seats.ids()) {
    const SeatRecord& seat = header.seats[id];
    const std::uint32_t number = index_of(id);
    insist(seat.bot.empty() || ruleset.level(seat.bot), "Seat {} has the unknown bot level '{}'.",
           number, seat.bot);
    insist(seat.player.empty() != seat.token_hash.has_value(),
           "Seat {} must have both a player and a token, or neither.", number);
    insist(!seat.token_hash || tokens.insert(*seat.token_hash).second,
           "Seat {} has another seat's token.", number);
    const bool needs_bot =
        seat.resigned || seat.reopened || (header.phase == Phase::kRunning && !seat.token_hash);
    insist(!needs_bot || !seat.bot.empty(), "Nobody plays seat {}.", number);
  }
}

void check_records(const Ruleset& ruleset, const WholeMatch& match) {
  const Header& header = match.header;
  for (const std::uint32_t seconds : {header.arrangement.clock_s, header.arrangement.absence_s}) {
    insist(seconds <= kLongestWait, "A clock or absence limit is over {} seconds.", kLongestWait);
  }
  insist(match.steps.empty() || (header.phase != Phase::kLobby && header.phase != Phase::kExpired),
         "It has steps, though it never started.");
  insist(std::ranges::is_sorted(header.rewinds, {}, &Rewind::step),
         "Its rewinds are out of order.");
  insist(header.rewinds.empty() || !match.steps.empty(), "It has a rewind, but no steps.");
  const auto is_known = [&](Seat seat) { return seat == kNobody || header.seats.has(seat); };
  for (const StepRecord& step : match.steps) {
    insist(is_known(step.seat), "Step {} is by a seat that does not exist.", step.number);
    insist((step.input == Input::kSetup) == (step.number == 0),
           "Step {}: the set-up must be step 0, and no other.", step.number);
    insist(step.rules_version > 0 && step.state_version > 0, "Step {} has no version.",
           step.number);
    insist(step.rules_version <= ruleset.entry.rules_version &&
               step.state_version <= ruleset.entry.state_version,
           "Step {} was made by a newer Redoubt. Upgrade this one.", step.number);
  }
  for (const ChatRecord& line : match.chat) {
    insist(is_known(line.seat), "A line of chat is by a seat that does not exist.");
  }
}

/// Steps made under older rules were not played again, so what they leave is checked for itself.
void check_last_state(const Ruleset& ruleset, const WholeMatch& match) {
  const MatchState state = load_match(ruleset, reader_of(match.steps));
  insist(match.header.phase != Phase::kRunning || !state.progress.result,
         "It is marked running, but play has ended.");
  for (const auto& [step, list, replaced] : state.sealed) {
    insist(state.open_decision(list.seat) != 0 &&
               !state.position->outlook(list.seat)->validate(list.commands),
           "The rules refuse the sealed list of step {}.", step);
  }
}

}  // namespace

std::shared_ptr<const Ruleset> ruleset_of(const WholeMatch& match,
                                          std::span<const GameEntry> games) {
  insist(match.edition->hash == match.header.edition,
         "Its game data or board was altered: they do not match their hash.");
  const auto game = std::ranges::find(games, match.edition->game, &GameEntry::key);
  insist(game != games.end(), "This Redoubt has no game '{}'. Upgrade it.", match.edition->game);
  check_board(*match.edition->board);
  return std::make_shared<const Ruleset>(*game, match.edition, match.header.settings);
}

Verification check_match(const Ruleset& ruleset, const WholeMatch& match,
                         const std::function<void(std::uint32_t step)>& on_step) {
  check_seats(ruleset, match.header);
  check_records(ruleset, match);
  try {
    Verification verdict =
        verify_match(ruleset, match.header, [&](std::uint32_t from, const StepVisitor& visit) {
          reader_of(match.steps)(from, [&](const StepRecord& step) {
            if (on_step) on_step(step.number);
            return visit(step);
          });
        });
    if (verdict.fault) throw DamagedSave(fmt::format("Step {}: {}", verdict.steps, *verdict.fault));
    if (!match.steps.empty()) check_last_state(ruleset, match);
    return verdict;
  } catch (const std::exception& fault) {
    // Strange game data can make the rules themselves throw.
    throw InputError(printable(fault.what()));
  }
}

}  // namespace redoubt
