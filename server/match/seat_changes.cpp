#include "server/match/seat_changes.hpp"

#include <fmt/core.h>

#include "server/match/seating.hpp"

namespace redoubt {
namespace {

std::optional<Refusal> unless_running(const Ledger& ledger) {
  if (ledger.header().phase == Phase::kRunning && ledger.state() != nullptr) return std::nullopt;
  if (ledger.header().phase == Phase::kLobby) return phase_refusal(Phase::kLobby);
  return Refusal{"match_over", "The match is no longer being played."};
}

/// "Zoë (West)", or "West" where no person holds it.
std::string seat_title(const Ledger& ledger, const Header& header, Seat seat) {
  const std::string_view side = ledger.ruleset().lexicon.side(seat);
  const std::string& player = header.seats[seat].player;
  return player.empty() ? std::string(side) : fmt::format("{} ({})", player, side);
}

Change logged(const Moment& moment, Header header, Input input, Seat seat, std::string notice) {
  const Ledger& ledger = moment.ledger;
  return {std::move(header), log_input(ledger.ruleset(), *ledger.state(), input, seat, moment.now),
          ChatRecord{.at = moment.now, .text = std::move(notice)}};
}

Header with_stand_in(const Ledger& ledger, Seat seat) {
  Header header = ledger.header();
  if (header.seats[seat].bot.empty()) header.seats[seat].bot = ledger.ruleset().level("").value();
  return header;
}

}  // namespace

OrRefusal<Change> hand_to_bot(const Moment& moment, Seat seat, std::string_view because) {
  const Ledger& ledger = moment.ledger;
  if (auto refusal = unless_running(ledger)) return tl::unexpected(*refusal);
  if (!ledger.header().seats[seat].bot.empty()) return Change{};
  return logged(
      moment, with_stand_in(ledger, seat), Input::kTakeover, seat,
      fmt::format("A bot plays for {}{}.", seat_title(ledger, ledger.header(), seat), because));
}

OrRefusal<Change> reclaim(const Moment& moment, Seat seat) {
  if (auto refusal = unless_running(moment.ledger)) return tl::unexpected(*refusal);
  Header header = moment.ledger.header();
  SeatRecord& record = header.seats[seat];
  if (record.resigned) return decline("resigned", "You have resigned this seat.");
  if (record.bot.empty() || !record.token_hash) return Change{};
  record.bot.clear();
  return logged(moment, header, Input::kReclaim, seat,
                seat_title(moment.ledger, header, seat) + " is back.");
}

OrRefusal<Change> resign(const Moment& moment, Seat seat) {
  if (moment.ledger.header().seats[seat].resigned) return Change{};
  if (auto refusal = unless_running(moment.ledger)) return tl::unexpected(*refusal);
  Header header = with_stand_in(moment.ledger, seat);
  header.seats[seat].resigned = true;
  return logged(moment, header, Input::kResign, seat,
                seat_title(moment.ledger, header, seat) + " resigns.");
}

OrRefusal<Change> time_out(const Moment& moment, Seat seat) {
  const Ledger& ledger = moment.ledger;
  return Change{
      .chat = ChatRecord{.at = moment.now,
                         .text = seat_title(ledger, ledger.header(), seat) + " ran out of time."},
      .answer = answer_for(*ledger.state(), seat, std::nullopt, Input::kTimeout, moment.now)};
}

OrRefusal<Change> reopen(const Moment& moment, Seat seat) {
  const Ledger& ledger = moment.ledger;
  Header header = ledger.header();
  if (header.seats[seat].is_open()) return Change{};
  if (header.phase == Phase::kLobby) {
    header.seats[seat] = {};
    return Change{std::move(header)};
  }
  if (auto refusal = unless_running(ledger)) return tl::unexpected(*refusal);
  // The nonce stays, being part of the dice.
  header.seats[seat] = {.bot = with_stand_in(ledger, seat).seats[seat].bot,
                        .nonce = header.seats[seat].nonce,
                        .reopened = true};
  return logged(moment, header, Input::kReopen, seat,
                seat_title(ledger, header, seat) + " is open to someone new.");
}

Change welcome_newcomer(const Moment& moment, Seat seat, Header seated) {
  if (unless_running(moment.ledger)) return Change{std::move(seated)};
  std::string notice = seat_title(moment.ledger, seated, seat) + " takes over from the bot.";
  return logged(moment, std::move(seated), Input::kReclaim, seat, std::move(notice));
}

OrRefusal<Change> reissue(const Moment& moment, Seat seat, const Digest& token_hash) {
  Header header = moment.ledger.header();
  if (!header.seats[seat].token_hash) return decline("no_token", "No person holds that seat.");
  header.seats[seat].token_hash = token_hash;
  std::string notice =
      fmt::format("The host gave {} a new token.", seat_title(moment.ledger, header, seat));
  return Change{std::move(header), {}, ChatRecord{.at = moment.now, .text = std::move(notice)}};
}

OrRefusal<Change> end_match(const Moment& moment) {
  Header header = moment.ledger.header();
  if (header.phase == Phase::kLobby) {
    header.phase = Phase::kExpired;
    return Change{std::move(header)};
  }
  if (auto refusal = unless_running(moment.ledger)) return tl::unexpected(*refusal);
  return logged(moment, std::move(header), Input::kEnd, kNobody, "The host ended the match.");
}

}  // namespace redoubt
