#include "server/host/turn_notice.hpp"

#include <array>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/base/text.hpp"
#include "common/protocol/member_id.hpp"

namespace redoubt {
namespace {

/// Both services make a link of a bare domain, and a domain may be written with any of these.
constexpr std::array<std::string_view, 6> kFullStops{".",      "\u3002", "\uFF0E",
                                                     "\uFF61", "\u2024", "\uFE52"};

bool is_harmless(unsigned char byte) {
  return byte >= 0x80 || std::isalnum(byte) != 0 ||
         std::string_view(" ',-!?").find(static_cast<char>(byte)) != std::string_view::npos;
}

/// The services escape differently and neither can escape a link, so marks get look-alikes.
std::string inert(const std::string& name) {
  const std::string whole = printable(name);
  std::string out;
  for (std::string_view rest = whole; !rest.empty();) {
    const auto stop = std::ranges::find_if(
        kFullStops, [&](std::string_view each) { return rest.starts_with(each); });
    const auto byte = static_cast<unsigned char>(rest.front());
    rest.remove_prefix(stop == kFullStops.end() ? 1 : stop->size());
    if (stop != kFullStops.end()) {
      out += "\u00B7";
    } else if (is_harmless(byte)) {
      out += static_cast<char>(byte);
    } else {
      const unsigned wide = 0xFEE0U + byte;  // The full-width form, in three bytes of UTF-8.
      out += {'\xEF', static_cast<char>(0x80 | (wide >> 6 & 0x3F)),
              static_cast<char>(0x80 | (wide & 0x3F))};
    }
  }
  return out;
}

/// Such as "5 hours left". Empty without a clock.
std::string time_left(const pb::MatchInfo& match) {
  if (match.arrangement().clock_s() == 0) return {};
  const std::int64_t seconds = std::max<std::int64_t>(
      0, match.arrangement().clock_s() - static_cast<std::int64_t>(match.waited_ms() / 1000));
  for (const auto& [unit, name] : {std::pair(86'400, "days"), {3600, "hours"}, {60, "minutes"}}) {
    if (seconds >= std::int64_t{2} * unit)
      return fmt::format("{} {} left", (seconds + unit / 10) / unit, name);
  }
  return fmt::format("{} seconds left", seconds);
}

}  // namespace

std::optional<std::string> turn_notice(const pb::MatchInfo& match,
                                       const std::optional<ServerUrl>& server,
                                       std::span<const std::string> mentions, bool is_warning) {
  using Json = nlohmann::ordered_json;
  std::vector<std::string> people;
  Json allowed{{"parse", Json::array()}};
  for (std::size_t number = 0; const pb::MatchInfo::Seat& seat : match.seats()) {
    const std::string mention = number < mentions.size() ? mentions[number] : "";
    ++number;
    if (!seat.waited_for() || !seat.bot().empty() || seat.player().empty()) continue;
    people.push_back(fmt::format("{} ({})", inert(seat.player()), inert(seat.side())));
    if (!mention.empty()) people.back() += fmt::format(" <@{}>", mention);
    // Discord refuses a list that has an ID twice.
    if (is_discord_id(mention) &&
        std::count(allowed["users"].begin(), allowed["users"].end(), mention) == 0)
      allowed["users"].push_back(mention);
  }
  if (people.empty()) return std::nullopt;
  std::string text =
      fmt::format("Match {}, round {}: waiting for {}{}.", match.code(), match.round(),
                  fmt::join(people, ", "), is_warning ? ", with " + time_left(match) : "");
  if (server) text += " " + server->with_match(match.code()).link();
  return Json{{"content", text}, {"text", text}, {"allowed_mentions", allowed}}.dump();
}

std::string push_notice(const pb::MatchInfo& match, const std::string& game_name, Seat seat,
                        const ServerUrl& link) {
  std::string body = fmt::format("Round {}, as {}", match.round(),
                                 match.seats(static_cast<int>(index_of(seat))).side());
  if (const std::string left = time_left(match); !left.empty()) body += ", with " + left;
  return nlohmann::json{
      {"title", "Your turn in " + game_name}, {"body", body + "."}, {"path", link.path()}}
      .dump();
}

}  // namespace redoubt
