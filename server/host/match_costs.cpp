#include "server/host/match_costs.hpp"

#include "proto/board.pb.h"

namespace redoubt {
namespace {

std::size_t places_of(const Edition& edition) {
  return static_cast<std::size_t>(edition.board->places_size());
}

}  // namespace

std::size_t memory_estimate(const Ruleset& ruleset, const MatchState* state) {
  constexpr std::size_t kForAMatch = std::size_t{32} << 10;
  constexpr std::size_t kForAPlace = 700;
  constexpr std::size_t kForAPlaceInAView = 100;
  // The State and its Views, twice over while a step is being saved.
  constexpr std::size_t kForAStoredByte = 5;
  const std::size_t stored = state != nullptr ? state->stored.checkpoint + state->stored.since : 0;
  return kForAMatch +
         places_of(*ruleset.edition) * (kForAPlace + kForAPlaceInAView * ruleset.seats()) +
         kForAStoredByte * stored;
}

std::size_t stored_size(const Edition& edition) {
  constexpr std::size_t kForAName = 32;
  return edition.board_bytes.size() + edition.data.size() + kForAName * places_of(edition);
}

std::size_t stored_size(const Commit& commit) {
  constexpr std::size_t kForARow = 128;
  std::size_t bytes = kForARow;
  if (const auto& step = commit.step)
    bytes += step->commands.size() + step->outcomes.size() + step->rolls.size() +
             step->events.size() + step->changes.size();
  if (commit.header) bytes += kForARow * commit.header->seats.size();
  if (commit.chat) bytes += commit.chat->text.size();
  if (commit.draft) bytes += commit.draft->commands.size();
  return bytes;
}

}  // namespace redoubt
