#include "client/bot/run_bot.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "client/bot/costly_guests.hpp"
#include "client/bot/load.hpp"
#include "client/bot/play.hpp"
#include "common/base/digest.hpp"
#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

ServerUrl server_named(const std::string& text) {
  try {
    return ServerUrl::parse(text);
  } catch (const InputError& error) {
    throw UsageError(fmt::format("--server: {}", error.what()));
  }
}

int print_play(const PlayReport& report, bool as_json) {
  if (!report.failure.empty()) fmt::print(stderr, "{}\n", printable(report.failure));
  if (as_json) {
    using Json = nlohmann::ordered_json;
    const Json json{{"match", report.match.empty() ? Json() : Json(report.match)},
                    {"finished", report.finished},
                    {"winner", report.finished ? Json(report.winner) : Json()},
                    {"rounds", report.rounds},
                    {"acknowledged", report.acknowledged.size()},
                    {"snapshots_requested", report.snapshots_requested},
                    {"reconnects", report.reconnects},
                    {"hashes_agree", report.hashes_agree},
                    {"hash_mismatches", report.hash_mismatches},
                    {"dice_verified", report.dice_verified},
                    {"replayed", report.replayed},
                    {"submission_ids", report.acknowledged}};
    fmt::print("{}\n", json.dump());
  } else if (report.finished) {
    fmt::print(
        "Match {} ended in round {} after {} lists; winner: {}.\n"
        "Hashes {}; dice {}; {} snapshots requested; {} reconnects.\n",
        printable(report.match), report.rounds, report.acknowledged.size(),
        printable(report.winner), report.hashes_agree ? "agree" : "DIFFER",
        report.dice_verified ? "verified" : "WRONG", report.snapshots_requested, report.reconnects);
  }
  return report.hashes_agree && report.failure.empty() ? kSucceeded : kFailed;
}

int print_load(const LoadOptions& options, const LoadReport& report, bool as_json) {
  const auto tenths = [](double value) { return std::round(value * 10) / 10; };
  const std::array others{std::pair("suggest", report.suggest),
                          std::pair("preview", report.preview)};
  if (as_json) {
    nlohmann::ordered_json json{{"games", options.matches},
                                {"turns", report.turns},
                                {"turns_per_s", tenths(report.turns_per_s)},
                                {"p50_ms", tenths(report.submit.p50_ms)},
                                {"p95_ms", tenths(report.submit.p95_ms)},
                                {"p99_ms", tenths(report.submit.p99_ms)},
                                {"bytes_per_turn", tenths(report.bytes_per_turn)},
                                {"matches_finished", report.matches_finished},
                                {"reconnects", report.reconnects},
                                {"seats_checked", report.seats_checked},
                                {"hashes_agree", report.seats_astray == 0}};
    for (const auto& [name, times] : others) {
      if (times)
        json[name] = {{"p50_ms", tenths(times->p50_ms)},
                      {"p95_ms", tenths(times->p95_ms)},
                      {"p99_ms", tenths(times->p99_ms)}};
    }
    if (report.server_cpu_us_per_turn && report.server_kb_per_match) {
      json["server_cpu_us_per_turn"] = tenths(*report.server_cpu_us_per_turn);
      json["rss_kb_per_game"] = tenths(*report.server_kb_per_match);
    }
    fmt::print("{}\n", json.dump());
  } else {
    fmt::print(
        "{} turns in {} matches, {:.0f} a second, {:.0f} bytes each.\n"
        "Acknowledged after {:.1f} ms at the median, and {:.1f} ms at p99.\n"
        "Hashes agree for {} of {} seats.\n",
        report.turns, options.matches, report.turns_per_s, report.bytes_per_turn,
        report.submit.p50_ms, report.submit.p99_ms, report.seats_checked - report.seats_astray,
        report.seats_checked);
    for (const auto& [name, times] : others) {
      if (times)
        fmt::print("A {} request took {:.1f} ms at the median, and {:.1f} ms at p99.\n", name,
                   times->p50_ms, times->p99_ms);
    }
    if (report.server_cpu_us_per_turn && report.server_kb_per_match) {
      fmt::print("The server used {:.0f} µs of CPU time a turn, and grew by {:.0f} kB a match.\n",
                 *report.server_cpu_us_per_turn, *report.server_kb_per_match);
    }
  }
  return report.seats_astray == 0 ? kSucceeded : kFailed;
}

std::map<std::string, std::int64_t> settings_named(const std::vector<std::string>& pairs) {
  std::map<std::string, std::int64_t> settings;
  for (const std::string& pair : pairs) {
    const std::size_t equals = pair.find('=');
    const auto value = number_within<std::int64_t>(pair.substr(equals + 1), 0,
                                                   std::numeric_limits<std::int64_t>::max());
    if (equals == pair.npos || !value)
      throw UsageError(fmt::format("--setting: '{}' is not KEY=NUMBER.", printable(pair)));
    settings[pair.substr(0, equals)] = *value;
  }
  return settings;
}

struct GuestOptions {
  std::string name;
  std::string from = "127.0.0.2";
};

int run_guest(const LoadOptions& options, const GuestOptions& guest, bool as_json) {
  const std::vector<std::string> names = costly_guest_names();
  if (std::ranges::find(names, guest.name) == names.end())
    throw UsageError(fmt::format("--guest: '{}' is not one of: {}.", printable(guest.name),
                                 fmt::join(names, ", ")));
  const auto is_loopback = [](const std::string& host) {
    return host.starts_with("127.") && host.find_first_not_of("0123456789.") == host.npos;
  };
  if (!is_loopback(options.server.endpoint.host) || !is_loopback(guest.from))
    throw UsageError(
        "--guest works only on this machine: --server and --from must be addresses such as "
        "127.0.0.1.");
  GuestRun run{options.server, guest.from,
               std::chrono::steady_clock::now() + std::chrono::seconds(options.seconds)};
  run_costly_guest(guest.name, run);
  if (as_json) {
    fmt::print("{}\n",
               nlohmann::ordered_json{
                   {"guest", guest.name}, {"answered", run.answered}, {"refusals", run.refusals}}
                   .dump());
  } else {
    fmt::print("{} requests were answered.\n", run.answered);
    for (const auto& [code, count] : run.refusals)
      fmt::print("{} were refused with {}.\n", count, printable(code));
  }
  return kSucceeded;
}

void describe_load(Arguments load, LoadOptions& options, GuestOptions& guest,
                   std::vector<std::string>& settings) {
  load.texts("--setting", settings, "KEY=NUMBER, for the matches of --game");
  load.flag("--mixed", options.is_mixed,
            "Play every game, with previews, spectators and reconnections");
  load.text("--guest", guest.name,
            fmt::format("Be one costly guest instead: {}", fmt::join(costly_guest_names(), ", ")));
  load.text("--from", guest.from, "The guest's own loopback address");
  load.number("--games", options.matches, 1, 100'000, "How many matches to keep going");
  load.number("--seconds", options.seconds, 1, 3600, "How long to measure");
  load.number("--warm-up-s", options.warm_up_s, 0, 3600, "How long to play before that");
  load.number("--think-ms", options.think_ms, 0, 3'600'000, "A pause before each list");
  load.text("--game", options.game, "Play whole matches of this game, on the server's suggestions");
  load.number("--server-pid", options.server_pid, 0, std::numeric_limits<int>::max(),
              "Also report this local process's CPU time and memory");
}

}  // namespace

int run_bot(int argc, const char* const* argv) {
  CommandLine command_line(
      "redoubt-bot", "A headless player, for trying a server out.",
      "  redoubt-bot play --game GAME\n"
      "  redoubt-bot play --server ws://127.0.0.1:7420 --game GAME --drop-updates 0.5 --json\n"
      "  redoubt-bot load --games 100 --seconds 10");
  std::string server = ServerUrl{{"127.0.0.1"}}.text();
  std::string password;
  bool as_json = false;
  Arguments program = command_line.arguments();
  program.flag("--json", as_json, "Print one JSON object");
  program.text("--server", server, "The server's address");
  program.text("--password", password, "The server's password, if it has one");

  PlayOptions options;
  std::int64_t seed = 0;
  Arguments play = program.subcommand("play", "Create a match and play every seat to its end", [&] {
    options.server = server_named(server);
    options.server.password = password;
    options.seed = seed != 0 ? static_cast<std::uint64_t>(seed) : unforeseeable_seed();
    return print_play(play_match(options), as_json);
  });
  play.required("--game", options.game, "The game");
  play.text("--board", options.board, "Another board than the default");
  play.number("--drop-updates", options.drop_updates, 0, 1,
              "The share of deltas to discard, leaving repair to the beacons");
  play.flag("--replay", options.replays,
            "Afterwards, have the rules on this machine play the match again");
  play.number("--pace-ms", options.pace_ms, 0, 3'600'000, "A pause before each list");
  play.number("--patience-s", options.patience_s, 0, 86'400, "How long to go on reconnecting");
  play.number("--seed", seed, 0, std::numeric_limits<std::int64_t>::max(),
              "For its choices, not for the dice; 0 picks one");

  LoadOptions load;
  GuestOptions guest;
  std::vector<std::string> settings;
  describe_load(program.subcommand("load", "Keep many matches going, and measure them",
                                   [&] {
                                     load.server = server_named(server);
                                     load.server.password = password;
                                     if (!guest.name.empty())
                                       return run_guest(load, guest, as_json);
                                     load.settings = settings_named(settings);
                                     return print_load(load, run_load(load), as_json);
                                   }),
                load, guest, settings);
  return command_line.run(argc, argv);
}

}  // namespace redoubt
