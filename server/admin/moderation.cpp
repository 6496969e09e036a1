#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "common/protocol/nodes.hpp"
#include "server/admin/match_search.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"
#include "server/control/admin_client.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

ServerUrl url_typed(const std::string& typed) try {
  return ServerUrl::parse(typed);
} catch (const InputError& error) {
  throw UsageError(error.what());
}

/// For what players will be shown.
std::string one_line(const std::string& typed) {
  constexpr std::size_t kLongest = 1000;
  const std::string_view text = trimmed(typed);
  if (text.empty() || text.size() > kLongest || !is_printable(text))
    throw UsageError(
        fmt::format("The text must be one line of UTF-8, of 1 to {} bytes.", kLongest));
  return std::string(text);
}

}  // namespace

int kick_player(const AdminOptions& options, const std::string& code, const std::string& seat) {
  const HeldSeat held = held_seat(options, code, seat);
  AdminClient(options.data_dir, options.games)
      .ask({{"order", "kick"}, {"match", held.code}, {"seat", index_of(held.seat)}});
  print_outcome(options,
                {{"match", held.code}, {"seat", index_of(held.seat)}, {"player", held.player}},
                fmt::format("{} has lost seat {}, which is open to someone new, and cannot take a "
                            "seat in this match until 'unkick'.",
                            printable(held.player), index_of(held.seat)));
  return kSucceeded;
}

int reissue_token(const AdminOptions& options, const std::string& code, const std::string& seat,
                  const std::optional<std::string>& server) {
  std::optional<ServerUrl> url;
  if (server) url = url_typed(*server);
  const HeldSeat held = held_seat(options, code, seat);
  // The server is given only the hash, as it keeps only that.
  const std::string token = to_hex(random_digest());
  const auto reply = AdminClient(options.data_dir, options.games)
                         .ask({{"order", "reissue"},
                               {"match", held.code},
                               {"seat", index_of(held.seat)},
                               {"token_hash", to_hex(token_hash(token).value())}});
  if (!url) {
    url = ServerUrl::parse(reply["server"].get<std::string>());
    std::string& host = url->endpoint.host;
    if (host == "0.0.0.0" || host == "::") host = "127.0.0.1";
    if (host == "127.0.0.1") {
      fmt::print(stderr,
                 "The link names this machine. --server gives the address that players use.\n");
    }
  }
  std::optional<NodeNumber> node;
  if (!reply["node"].is_null()) node = reply["node"].get<NodeNumber>();
  const ServerUrl match = link_to_match(*url, node, held.code);
  const std::string web_link = match.link() + "#token=" + token;
  print_outcome(options,
                {{"match", held.code},
                 {"seat", index_of(held.seat)},
                 {"link", match.text() + "#token=" + token},
                 {"token", token},
                 {"web_link", web_link}},
                fmt::format("The old token is void. Give this to {} alone; it is not shown again.\n"
                            "Link:  {}\nToken: {}",
                            printable(held.player), web_link, token));
  return kSucceeded;
}

int lift_kicks(const AdminOptions& options, const std::string& code) {
  ReportReader reader(options.data_dir);
  const std::string match = header_of(reader, code).code;
  AdminClient(options.data_dir, options.games).ask({{"order", "unkick"}, {"match", match}});
  print_outcome(options, {{"match", match}},
                fmt::format("Anyone may take an open seat in {} again.", match));
  return kSucceeded;
}

int set_muted(const AdminOptions& options, const std::string& code, const std::string& seat,
              bool is_muted) {
  const HeldSeat held = held_seat(options, code, seat);
  AdminClient(options.data_dir, options.games)
      .ask({{"order", is_muted ? "mute" : "unmute"},
            {"match", held.code},
            {"seat", index_of(held.seat)}});
  print_outcome(options,
                {{"match", held.code},
                 {"seat", index_of(held.seat)},
                 {"player", held.player},
                 {"muted", is_muted}},
                fmt::format("{} {} chat in {}.", printable(held.player),
                            is_muted ? "can no longer" : "can", held.code));
  return kSucceeded;
}

int remove_line(const AdminOptions& options, const std::string& code, const std::string& line) {
  ReportReader reader(options.data_dir);
  const std::string match = header_of(reader, code).code;
  const auto chat = reader.chat(match, kReferee, -1);
  const auto found = std::ranges::find(
      chat, trimmed(line), [](const ChatRecord& each) { return std::to_string(each.id); });
  if (found == chat.end()) {
    throw InputError(fmt::format(
        "Match {0} has no line '{1}'. 'redoubt-admin show {0} --table chat' numbers them.", match,
        printable(line)));
  }
  AdminClient(options.data_dir, options.games)
      .ask({{"order", "remove_line"}, {"match", match}, {"line", found->id}});
  print_outcome(options, {{"match", match}, {"line", found->id}, {"text", found->text}},
                "Removed: " + printable(found->text));
  return kSucceeded;
}

int announce(const AdminOptions& options, const std::string& text) {
  const auto reply = AdminClient(options.data_dir, options.games)
                         .ask({{"order", "announce"}, {"text", one_line(text)}});
  const std::int64_t matches = reply["matches"];
  const std::int64_t connections = reply["connections"];
  print_outcome(options, {{"matches", matches}, {"connections", connections}},
                fmt::format("Added to the chat of {}. Connections told at once: {}.",
                            count_of_matches(matches), connections));
  return kSucceeded;
}

int end_matches(const AdminOptions& options, const std::optional<std::string>& code,
                const MatchFilter& filter, bool dry_run) {
  if (code.has_value() == filter.is_given())
    throw UsageError("Give either a match's code, or a filter such as --address.");
  if (options.csv && (code || !dry_run))
    throw UsageError("end has rows for --csv only with a filter and --dry-run.");
  ReportReader reader(options.data_dir);
  AdminClient admin(options.data_dir, options.games);
  if (code) {
    const std::string match = header_of(reader, *code).code;
    admin.ask({{"order", "end"}, {"match", match}, {"dry_run", dry_run}});
    print_outcome(options, {{"match", match}},
                  fmt::format("{} match {}.", dry_run ? "Would end" : "Ended", match));
    return kSucceeded;
  }

  const FoundMatches found = find_matches(reader, options.games, filter, Among::kUnfinished);
  if (dry_run) {
    found.rows.print(options, "matches", "Nothing would be ended.");
    return kSucceeded;
  }
  std::vector<std::string> ended;
  for (const std::string& match : found.codes) {
    try {
      admin.ask({{"order", "end"}, {"match", match}});
      ended.push_back(match);
    } catch (const InputError& error) {
      fmt::print(stderr, "{} was not ended. {}\n", match, error.what());
    }
  }
  print_outcome(options, {{"ended", ended}},
                fmt::format("Ended {}.", count_of_matches(std::ssize(ended))));
  return ended.size() == found.codes.size() ? kSucceeded : kFailed;
}

int ban_address(const AdminOptions& options, const std::string& address,
                const std::optional<std::string>& reason,
                const std::optional<std::string>& period) {
  constexpr std::int64_t kCentury = std::int64_t{36'500} * 86'400;
  const std::string range = range_typed(address).text();
  const std::int64_t seconds = period ? seconds_in(*period) : 0;
  if (period && (seconds == 0 || seconds > kCentury))
    throw UsageError("--for must be from a second to a century.");
  AdminClient(options.data_dir, options.games)
      .ask({{"order", "ban"},
            {"address", range},
            {"reason", reason ? one_line(*reason) : ""},
            {"seconds", seconds}});
  const std::string until = period ? time_text((std::time(nullptr) + seconds) * 1000) : "";
  print_outcome(options, {{"address", range}, {"until", text_or_null(until)}},
                fmt::format("Banned {}{}{}.", range, period ? " until " : "", until));
  return kSucceeded;
}

int unban_address(const AdminOptions& options, const std::string& address) {
  const std::string range = range_typed(address).text();
  AdminClient(options.data_dir, options.games).ask({{"order", "unban"}, {"address", range}});
  print_outcome(options, {{"address", range}}, fmt::format("Lifted the ban on {}.", range));
  return kSucceeded;
}

int list_bans(const AdminOptions& options) {
  ReportReader reader(options.data_dir);
  Rows rows{"address", "since", "until", "reason"};
  for (const BanRecord& ban : reader.bans()) {
    if (ban.until && *ban.until / 1000 < std::time(nullptr)) continue;
    rows.add({ban.address, time_text(ban.since),
              ban.until ? Report(time_text(*ban.until)) : Report(), text_or_null(ban.reason)});
  }
  rows.print(options, "bans", "No address is banned.");
  return kSucceeded;
}

int show_admin_log(const AdminOptions& options, const std::optional<std::string>& code) {
  ReportReader reader(options.data_dir);
  Rows rows{"at", "action", "match", "details"};
  for (const AdminLogEntry& entry :
       reader.admin_log(code ? std::optional(match_code(*code)) : std::nullopt))
    rows.add({time_text(entry.at), entry.action, text_or_null(entry.match),
              text_or_null(entry.details)});
  rows.print(options, "log", "No admin has changed anything.");
  return kSucceeded;
}

int list_connections(const AdminOptions& options) {
  Rows rows{"guest", "address", "match", "seat", "player"};
  const auto reply = AdminClient(options.data_dir, options.games, AdminClient::kServer)
                         .ask({{"order", "connections"}});
  for (const auto& each : reply["connections"]) rows.add({each.begin(), each.end()});
  rows.print(options, "connections", "Nobody is connected.");
  return kSucceeded;
}

int list_usage(const AdminOptions& options) {
  Rows rows{"address", "cpu_ms", "stored_kb", "memory_kb", "queued_kb", "jobs", "slowed"};
  const auto reply =
      AdminClient(options.data_dir, options.games, AdminClient::kServer).ask({{"order", "usage"}});
  for (const auto& each : reply["usage"]) rows.add({each.begin(), each.end()});
  rows.print(options, "usage", "Nobody has used the server lately.");
  return kSucceeded;
}

}  // namespace redoubt
