#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "common/protocol/nodes.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"
#include "server/control/admin_client.hpp"
#include "server/host/bans.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

/// A seat that a person holds.
struct HeldSeat {
  std::string code;
  std::uint32_t number = 0;
  std::string player;
};

HeldSeat held_seat(const AdminOptions& options, const std::string& code, const std::string& typed) {
  ReportReader reader(options.data_dir);
  const StoredMatch match(reader, code, options.games);
  const Seat seat = match.seat_named(typed);
  if (!match.header.seats[seat].token_hash) throw InputError("No person holds that seat.");
  return {match.header.code, index_of(seat), match.header.seats[seat].player};
}

template <class Parse>
auto parsed_argument(Parse parse, const std::string& typed) {
  try {
    return parse(typed);
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
}

int change_ban(const AdminOptions& options, const char* order, const std::string& typed,
               std::string_view verb) {
  const std::string range = parsed_argument(banned_range, typed).text();
  AdminClient(options.data_dir, options.games).ask({{"order", order}, {"address", range}});
  print_outcome(options, {{"address", range}}, fmt::format("{} {}.", verb, range));
  return kSucceeded;
}

}  // namespace

int kick_player(const AdminOptions& options, const std::string& code, const std::string& seat) {
  const HeldSeat held = held_seat(options, code, seat);
  AdminClient(options.data_dir, options.games)
      .ask({{"order", "kick"}, {"match", held.code}, {"seat", held.number}});
  print_outcome(options, {{"match", held.code}, {"seat", held.number}, {"player", held.player}},
                fmt::format("{} has lost seat {}, which is open to someone new.",
                            printable(held.player), held.number));
  return kSucceeded;
}

int reissue_token(const AdminOptions& options, const std::string& code, const std::string& seat,
                  const std::optional<std::string>& server) {
  std::optional<ServerUrl> url;
  if (server) url = parsed_argument(ServerUrl::parse, *server);
  const HeldSeat held = held_seat(options, code, seat);
  // The server is given only the hash, as it keeps only that.
  const std::string token = to_hex(random_digest());
  const auto reply = AdminClient(options.data_dir, options.games)
                         .ask({{"order", "reissue"},
                               {"match", held.code},
                               {"seat", held.number},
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
                 {"seat", held.number},
                 {"link", match.text() + "#token=" + token},
                 {"token", token},
                 {"web_link", web_link}},
                fmt::format("The old token is void. Give this to {} alone; it is not shown again.\n"
                            "Link:  {}\nToken: {}",
                            printable(held.player), web_link, token));
  return kSucceeded;
}

int end_stored_match(const AdminOptions& options, const std::string& code) {
  ReportReader reader(options.data_dir);
  const std::string stored_code = header_of(reader, code).code;
  AdminClient(options.data_dir, options.games).ask({{"order", "end"}, {"match", stored_code}});
  print_outcome(options, {{"match", stored_code}}, fmt::format("Ended match {}.", stored_code));
  return kSucceeded;
}

int ban_address(const AdminOptions& options, const std::string& address) {
  return change_ban(options, "ban", address, "Banned");
}

int unban_address(const AdminOptions& options, const std::string& address) {
  return change_ban(options, "unban", address, "Lifted the ban on");
}

int list_bans(const AdminOptions& options) {
  ReportReader reader(options.data_dir);
  Rows rows{"address", "since"};
  for (const BanRecord& ban : reader.bans()) rows.add({ban.address, ban.since});
  rows.print(options, "bans", "No address is banned.");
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

}  // namespace redoubt
