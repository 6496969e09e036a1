#include "server/host/turn_notice.hpp"

#include <array>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/base/text.hpp"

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

}  // namespace

std::optional<std::string> turn_notice(const pb::MatchInfo& match,
                                       const std::optional<ServerUrl>& server) {
  std::vector<std::string> people;
  for (const pb::MatchInfo::Seat& seat : match.seats()) {
    if (seat.waited_for() && seat.bot().empty() && !seat.player().empty()) {
      people.push_back(fmt::format("{} ({})", inert(seat.player()), inert(seat.side())));
    }
  }
  if (people.empty()) return std::nullopt;
  std::string text = fmt::format("Match {}, round {}: waiting for {}.", match.code(), match.round(),
                                 fmt::join(people, ", "));
  if (server) text += " " + server->with_match(match.code()).link();
  using Json = nlohmann::ordered_json;
  return Json{{"content", text}, {"text", text}, {"allowed_mentions", {{"parse", Json::array()}}}}
      .dump();
}

}  // namespace redoubt
