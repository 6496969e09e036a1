// Every setting of the server. docs/settings.md has a row for each, and a test holds it to that.
#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "server/app/configuration.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kDaySeconds = 86'400;

std::size_t whole_number(const std::string& text, std::size_t least, std::size_t most) {
  if (const auto value = number_within(text, least, most)) return *value;
  throw InputError(
      fmt::format("'{}' is not a whole number from {} to {}.", printable(text), least, most));
}

Milliseconds duration(const std::string& text, std::size_t least) {
  constexpr std::size_t kDay = 86'400'000;
  return Milliseconds(whole_number(text, least, kDay));
}

std::string one_of(const std::string& text, const std::vector<std::string>& choices) {
  std::string key = name_key(text);
  if (std::ranges::find(choices, key) != choices.end()) return key;
  throw InputError(
      fmt::format("'{}' is not one of: {}.", printable(text), fmt::join(choices, ", ")));
}

std::filesystem::path path(const std::string& text) {
  if (text.empty()) throw InputError("The path is empty.");
  return text;
}

bool is_yes(const std::string& text) {
  const std::string word = one_of(text, {"true", "false", "yes", "no", "on", "off", "1", "0"});
  return word == "true" || word == "yes" || word == "on" || word == "1";
}

std::vector<std::string_view> items_of(std::string_view text) {
  std::vector<std::string_view> items;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(", \t\r\n"), text.size());
    if (end > 0) items.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return items;
}

std::vector<IpRange> ip_ranges(std::string_view text) {
  std::vector<IpRange> ranges;
  std::ranges::transform(items_of(text), std::back_inserter(ranges), IpRange::parse);
  return ranges;
}

AllowedOrigins allowed_origins(std::string_view text) {
  AllowedOrigins origins;
  for (const std::string_view item : items_of(text)) origins.add(item);
  return origins;
}

PushServices push_services(std::string_view text) {
  PushServices services;
  if (name_key(text) == "none") return services;
  for (const std::string_view item : items_of(text)) services.add(item);
  return services;
}

std::string password(const std::string& text) {
  if (text.size() > 256 || !is_printable(text)) {
    throw InputError("A password is at most 256 bytes of UTF-8, on one line.");
  }
  return text;
}

/// A pod of a StatefulSet has its number at the end of its name.
NodeNumber node_named(const std::string& text) {
  const auto dash = text.rfind('-');
  const bool is_name = dash != std::string::npos && dash > 0;
  if (const auto node = node_number(is_name ? text.substr(dash + 1) : text)) return *node;
  throw InputError(fmt::format(
      "'{}' is not a number from 0 to {}, or a name that ends in one, such as redoubt-2.",
      printable(text), kMostNodes - 1));
}

/// An empty value turns off what a file has set.
template <class Address>
std::optional<Address> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(Address::parse(text));
}

std::vector<std::string> game_keys(std::string_view text) {
  std::vector<std::string> keys;
  std::ranges::transform(items_of(text), std::back_inserter(keys), name_key);
  return keys;
}

std::map<std::string, Settings> largest_settings(std::string_view text) {
  std::map<std::string, Settings> largest;
  for (const std::string_view item : items_of(text)) {
    const auto dot = item.find('.');
    const auto equals = item.find('=', dot);
    if (equals == item.npos) {
      throw InputError(
          fmt::format("'{}' is not GAME.SETTING=N, with no space in it.", printable(item)));
    }
    largest[name_key(item.substr(0, dot))][name_key(item.substr(dot + 1, equals - dot - 1))] =
        static_cast<std::int64_t>(whole_number(std::string(item.substr(equals + 1)), 0,
                                               std::numeric_limits<std::int32_t>::max()));
  }
  return largest;
}

using Text = const std::string&;
using Out = Configuration&;

std::vector<SettingReader> general_readers() {
  return {
      {"listen", "HOST:PORT", "Where players connect (127.0.0.1:7420)",
       [](Text text, Out out) { out.host.listen = Endpoint::parse(text); }},
      {"data-dir", "DIR", "Where redoubt.db is kept (redoubt-data)",
       [](Text text, Out out) { out.host.data_dir = path(text); }},
      {"web-dir", "DIR", "The browser client's files (the shipped ones)",
       [](Text text, Out out) { out.host.web_dir = text; }},
      {"share-on", "HOST[:PORT]",
       "Where guests reach the matches that this machine shares (nowhere)",
       [](Text text, Out out) {
         out.host.share_on = text.empty() ? std::nullopt : std::optional(Endpoint::parse(text, 0));
       }},
      {"beacon-ms", "N", "Time between hash beacons (2000)",
       [](Text text, Out out) { out.host.beacon = duration(text, 1); }},
      {"idle-unload-ms", "N", "How long a match with nobody connected stays in memory (60000)",
       [](Text text, Out out) { out.host.idle_unload = duration(text, 0); }},
      {"log-level", "LEVEL", "debug, info, warn or error (info)",
       [](Text text, Out out) {
         out.log_level = one_of(text, {"debug", "info", "warn", "error"});
       }},
      {"log-format", "FORMAT", "text or json (text)",
       [](Text text, Out out) { out.log_as_json = one_of(text, {"text", "json"}) == "json"; }},
      {"metrics-listen", "HOST:PORT", "Where Prometheus finds /metrics (nowhere)",
       [](Text text, Out out) {
         constexpr std::uint16_t kMetricsPort = 7421;
         out.host.metrics_listen =
             text.empty() ? std::nullopt : std::optional(Endpoint::parse(text, kMetricsPort));
       }},
  };
}

std::vector<SettingReader> internet_readers() {
  using enum SettingReader::Kind;
  return {
      {"tls-cert", "FILE", "The certificate and its chain, in PEM",
       [](Text text, Out out) { out.host.tls_cert = text; }},
      {"tls-key", "FILE", "Its private key, in PEM",
       [](Text text, Out out) { out.host.tls_key = text; }},
      {"password", "TEXT", "What every client must give (none)",
       [](Text text, Out out) { out.host.password = password(text); }, kSecret},
      {"trusted-proxies", "LIST", "Addresses or ranges whose X-Forwarded-For is believed (none)",
       [](Text text, Out out) { out.host.admission.trusted_proxies = ip_ranges(text); }, kList},
      {"allowed-origins", "LIST", "Sites whose pages may connect; own is this server's (any)",
       [](Text text, Out out) { out.host.admission.origins = allowed_origins(text); }, kList},
      {"webhook-url", "URL", "Where to post whose turn it is, for Discord or Slack (nowhere)",
       [](Text text, Out out) { out.host.webhook_url = unless_empty<HttpUrl>(text); }, kSecret},
      {"public-url", "URL", "The server's address as players know it, for links",
       [](Text text, Out out) { out.host.public_url = unless_empty<ServerUrl>(text); }},
      {"push-services", "LIST",
       "Origins that push messages may go to, or none (the main browsers')",
       [](Text text, Out out) { out.host.push_services = push_services(text); }, kList},
  };
}

std::vector<SettingReader> backup_readers() {
  return {
      {"backup-every-s", "N", "Time between backups; 0 for none (0)",
       [](Text text, Out out) {
         out.host.backups.interval = std::chrono::seconds(whole_number(text, 0, 365 * kDaySeconds));
       }},
      {"backup-keep", "N", "How many of those backups to keep (7)",
       [](Text text, Out out) { out.host.backups.keep = whole_number(text, 1, 10'000); }},
      {"backup-dir", "DIR", "Where they go (backups, in the data folder)",
       [](Text text, Out out) { out.host.backups.folder = text; }},
  };
}

std::vector<SettingReader> node_readers() {
  return {
      {"node", "N",
       "This server's number among several, from 0; or a name such as redoubt-2 (none)",
       [](Text text, Out out) { out.host.node = node_named(text); }},
      {"nodes", "N", "How many servers share the proxy (none)",
       [](Text text, Out out) {
         out.host.nodes = static_cast<NodeNumber>(whole_number(text, 1, kMostNodes));
       }},
  };
}

std::vector<SettingReader> limit_readers() {
  constexpr std::size_t kGibibyte = std::size_t{1} << 30;
  constexpr std::size_t kMillion = 1'000'000;
  return {
      {"max-connections", "N", "Connections from everyone together (16000)",
       [](Text text, Out out) {
         out.host.admission.connections = whole_number(text, 1, kMillion);
       }},
      {"max-connections-per-address", "N", "Connections from one address (256)",
       [](Text text, Out out) {
         out.host.admission.connections_per_address = whole_number(text, 1, kMillion);
       }},
      {"max-matches-per-minute", "N", "New matches from one address (30)",
       [](Text text, Out out) { out.host.matches_per_minute = whole_number(text, 1, kMillion); }},
      {"max-guesses-per-minute", "N", "Wrong passwords from one address (10)",
       [](Text text, Out out) { out.host.guesses_per_minute = whole_number(text, 1, kMillion); }},
      {"max-messages-per-second", "N", "How fast one connection is read (50)",
       [](Text text, Out out) {
         out.host.admission.messages_per_second = whole_number(text, 1, kMillion);
       }},
      {"limit-loopback", "BOOL",
       "Hold this machine too to the rates and per-address limits (false)",
       [](Text text, Out out) { out.host.admission.limit_loopback = is_yes(text); }},
      {"max-message-bytes", "N", "Largest message from a client (1048576)",
       [](Text text, Out out) {
         out.host.socket.message_bytes = whole_number(text, 1024, kGibibyte);
       }},
      {"max-queued-bytes", "N", "Most that may wait for one slow client (4194304)",
       [](Text text, Out out) {
         out.host.socket.queued_bytes = whole_number(text, 65536, kGibibyte);
       }},
      {"absence-s", "N",
       "Wait after which a seat may be handed to a bot, unless a match sets it (600)",
       [](Text text, Out out) {
         out.host.match.absence_s =
             static_cast<std::uint32_t>(whole_number(text, 1, 30 * kDaySeconds));
       }},
      {"lobby-s", "N", "Time after which a lobby that has not filled expires (259200)",
       [](Text text, Out out) {
         out.host.match.lobby_s =
             static_cast<std::int64_t>(whole_number(text, 1, 365 * kDaySeconds));
       }},
      {"max-commands", "N", "Longest command list (2000)",
       [](Text text, Out out) {
         out.host.match.commands_in_a_list = whole_number(text, 1, kMillion);
       }},
      {"handshake-ms", "N", "Time to connect, and again to say hello (10000)",
       [](Text text, Out out) { out.host.socket.handshake = duration(text, 1); }},
  };
}

std::vector<SettingReader> budget_readers() {
  const auto number = [](std::size_t BudgetLimits::* limit, std::size_t least, std::size_t most) {
    return [=](Text text, Out out) { out.host.budgets.*limit = whole_number(text, least, most); };
  };
  constexpr std::size_t kMost = 1'000'000'000;
  return {
      {"games", "LIST", "The games on offer (all)",
       [](Text text, Out out) { out.host.offers.games = game_keys(text); },
       SettingReader::Kind::kList},
      {"max-settings", "LIST",
       "The largest values that a new match may choose, each as GAME.SETTING=N (none)",
       [](Text text, Out out) { out.host.offers.largest = largest_settings(text); },
       SettingReader::Kind::kList},
      {"max-live-matches", "N", "Matches in memory (20000)",
       number(&BudgetLimits::live_matches, 1, kMost)},
      {"max-memory-mb", "N", "Estimated memory for all of them (4096)",
       number(&BudgetLimits::memory_mb, 1, kMost)},
      {"max-memory-mb-per-address", "N", "The same for those that one address created (128)",
       number(&BudgetLimits::memory_mb_per_address, 1, kMost)},
      {"max-disk-mb", "N", "Size of the database at which new matches are refused (20480)",
       number(&BudgetLimits::disk_mb, 1, kMost)},
      {"max-stored-mb-per-minute", "N", "How fast one address may store (64)",
       number(&BudgetLimits::stored_mb_per_minute, 1, 100'000)},
      {"max-cpu-percent-per-address", "N",
       "Share of a core beyond which an address gets only spare time (50)",
       number(&BudgetLimits::cpu_percent_per_address, 1, 10'000)},
      {"max-queued-bytes-per-address", "N",
       "Most that may wait in all the connections of one address (33554432)",
       number(&BudgetLimits::queued_bytes_per_address, kMegabyte, 64 * kMost)},
      {"max-replaced-commands", "N",
       "Commands in the sealed lists that one seat replaces in a turn (20000)",
       number(&BudgetLimits::replaced_commands, 1, kMost)},
  };
}

}  // namespace

std::vector<SettingReader> setting_readers() {
  std::vector<SettingReader> readers;
  for (const auto& group : {general_readers(), internet_readers(), backup_readers(), node_readers(),
                            limit_readers(), budget_readers()}) {
    readers.insert(readers.end(), group.begin(), group.end());
  }
  return readers;
}

}  // namespace redoubt
