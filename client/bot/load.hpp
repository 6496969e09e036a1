// Keeps many matches going on a server for a set time, and measures what they cost.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "common/protocol/address.hpp"

namespace redoubt {

struct LoadOptions {
  ServerUrl server;
  std::string game;                              ///< Empty for the standard workload.
  std::map<std::string, std::int64_t> settings;  ///< Of `game`.
  bool is_mixed = false;  ///< Every game, with previews, spectators and reconnections.
  std::int64_t matches = 100;
  std::int64_t seconds = 10;
  std::int64_t warm_up_s = 3;
  std::int64_t think_ms = 0;
  std::int64_t server_pid = 0;  ///< If it runs on this machine.
};

/// Times from a request to its reply.
struct Latencies {
  double p50_ms = 0;
  double p95_ms = 0;
  double p99_ms = 0;
};

struct LoadReport {
  std::size_t turns = 0;
  double turns_per_s = 0;
  Latencies submit;
  std::optional<Latencies> suggest;
  std::optional<Latencies> preview;
  std::size_t reconnects = 0;
  double bytes_per_turn = 0;
  std::size_t matches_finished = 0;
  std::size_t seats_checked = 0;
  std::size_t seats_astray = 0;  ///< Those whose own hash is not the server's.
  std::optional<double> server_cpu_us_per_turn;
  std::optional<double> server_kb_per_match;
};

/// Throws if a match cannot be made, a list is refused, or a connection is lost.
LoadReport run_load(const LoadOptions& options);

}  // namespace redoubt
