#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sodium.h>

#include "server/transfer/match_file.hpp"

namespace redoubt {
namespace {

using Written = nlohmann::ordered_json;

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

Written written(const std::optional<Digest>& digest) {
  return digest ? Written(to_hex(*digest)) : Written();
}

Written written(Seat seat) { return seat == kNobody ? Written() : Written(index_of(seat)); }

Written written(const Header& header) {
  return {{"code", header.code},
          {"status", phase_name(header.phase)},
          {"created_at", header.created_at},
          {"winner", header.winner},
          {"note", header.note},
          {"settings", header.settings},
          {"listed", header.arrangement.listed},
          {"clock_s", header.arrangement.clock_s},
          {"clock_seats_bot", header.arrangement.clock_seats_bot},
          {"absence_s", header.arrangement.absence_s},
          {"seed", to_hex(header.seed)},
          {"creator", to_hex(header.creator)}};
}

Written written(const SeatRecord& seat) {
  return {{"player", seat.player},
          {"bot", seat.bot},
          {"token_hash", written(seat.token_hash)},
          {"nonce", written(seat.nonce)},
          {"resigned", seat.resigned},
          {"reopened", seat.reopened}};
}

Written written(const StepRecord& step) {
  return {{"step", step.number},
          {"at", step.at},
          {"input", input_name(step.input)},
          {"seat", written(step.seat)},
          {"decision", step.decision},
          {"submission_id", step.submission_id},
          {"checkpoint", step.checkpoint},
          {"round", step.round},
          {"waiting", step.waiting},
          {"rules_version", step.rules_version},
          {"state_version", step.state_version},
          {"chain", to_hex(step.chain)},
          {"commands", step.commands},
          {"outcomes", step.outcomes},
          {"rolls", step.rolls},
          {"events", step.events},
          {"changes", step.changes}};
}

Written written(const ChatRecord& line) {
  return {{"at", line.at},
          {"seat", written(line.seat)},
          {"name", line.name},
          {"text", line.text},
          {"audience", line.audience.bits()}};
}

template <class Records>
std::string one_to_a_line(const Records& records) {
  std::string text;
  for (const auto& record : records) text += (text.empty() ? "\n" : ",\n") + written(record).dump();
  return '[' + text + ']';
}

}  // namespace

std::string write_match_file(const WholeMatch& match) {
  const Written edition{{"hash", to_hex(match.header.edition)},
                        {"game", match.edition->game},
                        {"data", match.edition->data},
                        {"board", to_base64(match.edition->board_bytes)}};
  return fmt::format(
      "{{\"format\":\"{}\",\"version\":{},\n\"match\":{},\n\"seats\":{},\n\"chat\":{},\n"
      "\"steps\":{},\n\"edition\":{}}}\n",
      kMatchFileFormat, kMatchFileVersion, written(match.header).dump(),
      one_to_a_line(match.header.seats), one_to_a_line(match.chat), one_to_a_line(match.steps),
      edition.dump());
}

}  // namespace redoubt
