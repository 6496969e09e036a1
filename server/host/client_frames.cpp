#include "server/host/client_frames.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/protocol/frame_codec.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

namespace {

std::size_t commands_in(const pb::ClientFrame& frame) {
  return static_cast<std::size_t>(
      std::max({frame.submit().commands_size(), frame.preview().draft_size(),
                frame.suggest().draft_size(), frame.keep_draft().draft_size()}));
}

}  // namespace

bool is_quick_to_parse(std::string_view message, bool is_json) {
  return message.size() <= (is_json ? 2048 : 4096);
}

ParsedFrame parse_large_frame(std::string_view message, bool is_json, std::size_t most_commands) {
  ParsedFrame parsed{.message_bytes = message.size()};
  pb::ClientFrame& frame = parsed.frame;
  parsed.fault = decode_frame(message, is_json, frame);
  frame.DiscardUnknownFields();
  const std::size_t commands = commands_in(frame);
  const int entries =
      std::max({frame.create().settings_size(), frame.create().bots_size(),
                frame.get_sample().settings_size(), frame.get_artwork().hashes_size()});
  // No game has so many settings, seats or pictures.
  constexpr int kMostEntries = 1024;
  if (commands > most_commands) {
    parsed.refusal = too_many_commands(commands, most_commands);
  } else if (entries > kMostEntries) {
    parsed.refusal = {refusal_code::kUnknownRequest,
                      fmt::format("The request has a list of {} entries; the limit is {}.", entries,
                                  kMostEntries)};
  }
  if (parsed.fault || parsed.refusal) frame.clear_body();
  return parsed;
}

std::size_t size_in_memory(const ParsedFrame& parsed) {
  constexpr std::size_t kForACommand = 200;
  return sizeof(std::int64_t) * parsed.message_bytes + kForACommand * commands_in(parsed.frame);
}

}  // namespace redoubt
