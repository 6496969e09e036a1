// Creates a match and plays every seat to the end, each over its own connection.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"

namespace redoubt {

struct PlayOptions {
  ServerUrl server;
  std::string game;
  std::string board;
  double drop_updates = 0;
  std::int64_t pace_ms = 0;
  std::int64_t patience_s = 60;
  std::uint64_t seed = 0;
  bool replays = false;  ///< Whether to have the rules play the finished match again.
};

struct PlayReport {
  std::string match;
  bool finished = false;
  std::string winner;
  std::uint32_t rounds = 0;
  std::vector<std::string> acknowledged;
  std::uint32_t snapshots_requested = 0;
  std::uint32_t reconnects = 0;
  std::uint32_t hash_mismatches = 0;
  bool hashes_agree = false;
  bool dice_verified = false;
  bool replayed =
      false;  ///< By the rules on this machine, with the events that each seat was told.
  std::string failure;
};

PlayReport play_match(const PlayOptions& options);

}  // namespace redoubt
