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

Written written(const Rewind& rewind) {
  return {{"step", rewind.step}, {"to", rewind.to}, {"seed", to_hex(rewind.seed)}};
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

// A file is its head, a line for each step, and its tail.

std::string file_head(const Header& header, std::span<const ChatRecord> chat) {
  const bool is_rewound = !header.rewinds.empty();
  return fmt::format(
      "{{\"format\":\"{}\",\"version\":{},\n\"match\":{},\n\"seats\":{},\n\"chat\":{},\n{}"
      "\"steps\":[",
      kMatchFileFormat, is_rewound ? kMatchFileVersion : 1, written(header).dump(),
      one_to_a_line(header.seats), one_to_a_line(chat),
      is_rewound ? fmt::format("\"rewinds\":{},\n", one_to_a_line(header.rewinds)) : "");
}

std::string step_line(const StepRecord& step) {
  return (step.number == 0 ? "\n" : ",\n") + written(step).dump();
}

std::string file_tail(const Edition& edition) {
  const Written fields{{"hash", to_hex(edition.hash)},
                       {"game", edition.game},
                       {"data", edition.data},
                       {"board", to_base64(edition.board_bytes)}};
  return fmt::format("],\n\"edition\":{}}}\n", fields.dump());
}

/// The hashes stay distinct, as an import demands.
Header without_credentials(Header header) {
  header.creator = sha256(bytes_of(header.creator));
  for (SeatRecord& seat : header.seats) {
    if (seat.token_hash) seat.token_hash = sha256(bytes_of(*seat.token_hash));
  }
  return header;
}

}  // namespace

std::string write_match_file(const WholeMatch& match) {
  std::string text = file_head(match.header, match.chat);
  for (const StepRecord& step : match.steps) text += step_line(step);
  return text + file_tail(*match.edition);
}

RecordPage record_page(const Edition& edition, Header header, const StepReader& steps,
                       std::uint64_t from) {
  // The high half of a position is 0 for the head, N + 1 for step N, or one more for the tail. The
  // low half counts the bytes of that piece which earlier pages had.
  constexpr std::size_t kPageBytes = std::size_t{48} << 10;
  auto piece = static_cast<std::uint32_t>(from >> 32);
  std::size_t offset = static_cast<std::uint32_t>(from);
  RecordPage page;
  const auto add_whole = [&](const std::string& text) {
    offset = std::min(offset, text.size());
    const std::size_t count = std::min(text.size() - offset, kPageBytes - page.part.size());
    page.part.append(text, offset, count);
    offset += count;
    if (offset < text.size()) {
      page.next = std::uint64_t{piece} << 32 | offset;
      return false;
    }
    ++piece;
    offset = 0;
    return true;
  };
  if (piece == 0 && !add_whole(file_head(without_credentials(std::move(header)), {}))) return page;
  steps(piece - 1, [&](const StepRecord& step) {
    return step.number + 1 < piece || add_whole(step_line(step));
  });
  if (page.next == 0) add_whole(file_tail(edition));
  return page;
}

}  // namespace redoubt
