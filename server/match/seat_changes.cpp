#include "server/match/seat_changes.hpp"

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

std::optional<Refusal> unless_running(const CommitPipeline& pipeline) {
  if (pipeline.header().phase == Phase::kRunning && pipeline.state() != nullptr)
    return std::nullopt;
  if (pipeline.header().phase == Phase::kLobby) return phase_refusal(Phase::kLobby);
  return Refusal{refusal_code::kMatchOver, "The match is no longer being played."};
}

Change logged(const ChangeContext& context, Header header, Input input, Seat seat,
              std::string notice) {
  const CommitPipeline& pipeline = context.pipeline;
  const auto log = [&pipeline, input, seat, now = context.now](Change& change) {
    change.step = log_input(pipeline.ruleset(), *pipeline.state(), input, seat, now);
    return std::nullopt;
  };
  return {.header = std::move(header),
          .chat = ChatRecord{.at = context.now, .text = std::move(notice)},
          .work = {log}};
}

Header with_substitute_bot(const CommitPipeline& pipeline, Seat seat) {
  Header header = pipeline.header();
  if (header.seats[seat].bot.empty()) header.seats[seat].bot = pipeline.ruleset().level("").value();
  return header;
}

}  // namespace

std::string seat_title(const CommitPipeline& pipeline, const Header& header, Seat seat) {
  const std::string_view side = pipeline.ruleset().lexicon.side(seat);
  const std::string& player = header.seats[seat].player;
  return player.empty() ? std::string(side) : fmt::format("{} ({})", player, side);
}

std::string without_name(std::string notice, const std::string& name) {
  // These are the places where the notices of this folder put a name.
  for (const std::string_view before :
       {"", "A bot plays for ", "The host gave ", "The host muted ", "The host unmuted "}) {
    const std::string start = fmt::format("{}{} (", before, name);
    // A number there belongs to someone else's name, such as "Sam (2)".
    if (notice.starts_with(start) &&
        std::isdigit(static_cast<unsigned char>(notice[start.size()])) == 0) {
      notice.replace(before.size(), name.size(), kErasedName);
      break;
    }
  }
  if (notice.ends_with(fmt::format(", at the request of {}.", name)))
    notice.replace(notice.size() - 1 - name.size(), name.size(), kErasedName);
  return notice;
}

OrRefusal<Change> hand_to_bot(const ChangeContext& context, Seat seat, std::string_view because) {
  const CommitPipeline& pipeline = context.pipeline;
  if (auto refusal = unless_running(pipeline)) return tl::unexpected(*refusal);
  if (!pipeline.header().seats[seat].bot.empty()) return Change{};
  return logged(
      context, with_substitute_bot(pipeline, seat), Input::kTakeover, seat,
      fmt::format("A bot plays for {}{}.", seat_title(pipeline, pipeline.header(), seat), because));
}

OrRefusal<Change> reclaim(const ChangeContext& context, Seat seat) {
  if (auto refusal = unless_running(context.pipeline)) return tl::unexpected(*refusal);
  Header header = context.pipeline.header();
  SeatRecord& record = header.seats[seat];
  if (record.resigned) return decline(refusal_code::kResigned, "You have resigned this seat.");
  if (record.bot.empty() || !record.token_hash) return Change{};
  record.bot.clear();
  return logged(context, header, Input::kReclaim, seat,
                seat_title(context.pipeline, header, seat) + " is back.");
}

OrRefusal<Change> resign(const ChangeContext& context, Seat seat) {
  if (context.pipeline.header().seats[seat].resigned) return Change{};
  if (auto refusal = unless_running(context.pipeline)) return tl::unexpected(*refusal);
  Header header = with_substitute_bot(context.pipeline, seat);
  header.seats[seat].resigned = true;
  return logged(context, header, Input::kResign, seat,
                seat_title(context.pipeline, header, seat) + " resigns.");
}

OrRefusal<Change> time_out(const ChangeContext& context, Seat seat, std::optional<Commands> draft) {
  const CommitPipeline& pipeline = context.pipeline;
  // The wording does not tell the others whether there was a draft.
  std::string notice = seat_title(pipeline, pipeline.header(), seat) +
                       " ran out of time. The last complete plan, if there was one, was played.";
  const auto play = [&pipeline, seat, list = std::move(draft), now = context.now](Change& change) {
    return pipeline.play(answer_for(*pipeline.state(), seat, list, Input::kTimeout, now), change);
  };
  return Change{.chat = ChatRecord{.at = context.now, .text = std::move(notice)}, .work = {play}};
}

OrRefusal<Change> reopen(const ChangeContext& context, Seat seat) {
  const CommitPipeline& pipeline = context.pipeline;
  Header header = pipeline.header();
  if (header.seats[seat].is_open()) return Change{};
  for (SeatRecord& other : header.seats) other.ignored &= ~(1U << index_of(seat));
  if (header.phase == Phase::kLobby) {
    header.seats[seat] = {};
    return Change{std::move(header)};
  }
  if (auto refusal = unless_running(pipeline)) return tl::unexpected(*refusal);
  // The nonce stays, being part of the dice.
  header.seats[seat] = {.bot = with_substitute_bot(pipeline, seat).seats[seat].bot,
                        .nonce = header.seats[seat].nonce,
                        .reopened = true};
  return logged(context, header, Input::kReopen, seat,
                seat_title(pipeline, header, seat) + " is open to someone new.");
}

Change seat_newcomer(const ChangeContext& context, Seat seat, Header seated) {
  if (unless_running(context.pipeline)) return Change{std::move(seated)};
  std::string notice = seat_title(context.pipeline, seated, seat) + " takes over from the bot.";
  return logged(context, std::move(seated), Input::kReclaim, seat, std::move(notice));
}

OrRefusal<Change> reissue(const ChangeContext& context, Seat seat, const Digest& token_hash) {
  Header header = context.pipeline.header();
  if (!header.seats[seat].token_hash)
    return decline(refusal_code::kNoToken, "No person holds that seat.");
  header.seats[seat].token_hash = token_hash;
  header.seats[seat].key_hashes.clear();
  header.seats[seat].alerts = {};
  std::string notice =
      fmt::format("The host gave {} a new token.", seat_title(context.pipeline, header, seat));
  return Change{std::move(header), {}, ChatRecord{.at = context.now, .text = std::move(notice)}};
}

OrRefusal<Change> end_match(const ChangeContext& context) {
  Header header = context.pipeline.header();
  if (header.phase == Phase::kLobby) {
    header.phase = Phase::kExpired;
    return Change{std::move(header)};
  }
  if (auto refusal = unless_running(context.pipeline)) return tl::unexpected(*refusal);
  return logged(context, std::move(header), Input::kEnd, kNobody, "The host ended the match.");
}

}  // namespace redoubt
