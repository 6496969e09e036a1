#include "client/bot/play.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include <fmt/core.h>

#include "client/bot/random_player.hpp"
#include "client/link/match_audit.hpp"
#include "client/link/match_link.hpp"
#include "client/link/server_link.hpp"
#include "common/base/text.hpp"
#include "common/system/captured_run.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

void require_hope(const Channel& channel, const PlayOptions& options) {
  if (channel.refusal()) throw std::runtime_error(channel.refusal()->reason);
  if (channel.downtime() > std::chrono::seconds(options.patience_s)) {
    throw std::runtime_error(fmt::format("Gave up on {} after {} s: {}", channel.url().text(),
                                         options.patience_s, channel.trouble()));
  }
}

void run_installed_rules(const std::string& file, const std::function<void(std::string)>& done) {
  CapturedRun run({sibling_program("redoubt-server").string(), "--check-match"}, file);
  run.wait(std::chrono::hours(1));
  done(run.output());
}

class BotSeat {
 public:
  BotSeat(EventLoop& loop, const ServerUrl& match, Seat seat, Boards& boards,
          const PlayOptions& options)
      : options_(options),
        losses_(~options.seed - index_of(seat)),
        player_(options.seed + index_of(seat)),
        pace_(loop),
        link_(loop, match, Credentials::fresh(fmt::format("Bot {}", index_of(seat) + 1), seat),
              boards,
              {[this] { act(); }, [this](const pb::ServerFrame& frame) { return drops(frame); }}) {}

  const MatchLink& link() const { return link_; }

  /// Once the seat is done.
  const MatchAudit& audit() const { return audit_.value(); }

  /// Throws if the seat can never be done.
  bool is_done() {
    require_hope(link_.channel(), options_);
    const SeatLink& seat = link_.seat();
    if (const auto refusal = link_.refusal()) throw std::runtime_error(refusal->reason);
    if (seat.match().phase() == pb::MatchInfo::SET_ASIDE) {
      throw std::runtime_error("The server has set the match aside.");
    }
    const Planner& planner = seat.planner();
    if (planner.refusal() && !planner.is_submitting()) {
      throw std::runtime_error("A list was refused: " + planner.refusal()->reason);
    }
    if (!seat.has_whole_match() || planner.is_submitting()) return false;
    if (!audit_)
      audit_.emplace(link_.seat(), options_.replays ? run_installed_rules : MatchAudit::RunRules());
    audit_->update();
    return audit_->is_done();
  }

 private:
  bool drops(const pb::ServerFrame& frame) {
    constexpr std::size_t kGrain = 1'000'000;
    return frame.has_delta() &&
           static_cast<double>(losses_.below(kGrain)) < options_.drop_updates * kGrain;
  }

  void act() {
    if (pausing_ || !player_.plan(link_.seat().planner())) return;
    pausing_ = true;
    pace_.after(Milliseconds(options_.pace_ms), [this] {
      pausing_ = false;
      link_.seat().planner().submit();
    });
  }

  const PlayOptions& options_;
  Random losses_;
  RandomPlayer player_;
  Timer pace_;
  bool pausing_ = false;
  MatchLink link_;
  std::optional<MatchAudit> audit_;
};

template <class IsDone>
void run_to_end(EventLoop& loop, IsDone is_done) {
  while (!is_done()) loop.poll(Milliseconds(100));
}

std::string create_match(EventLoop& loop, const PlayOptions& options) {
  pb::ClientFrame frame;
  frame.mutable_create()->set_token(to_hex(random_digest()));
  frame.mutable_create()->set_game(options.game);
  frame.mutable_create()->set_board(options.board);
  ServerLink server(loop, options.server);
  std::optional<pb::ServerFrame> reply;
  server.ask(frame, [&](const pb::ServerFrame& answer) { reply = answer; });
  bool has_warned = false;
  run_to_end(loop, [&] {
    require_hope(server.channel(), options);
    if (!server.channel().trouble().empty() && !std::exchange(has_warned, true)) {
      fmt::print(stderr, "Cannot reach {}, and will keep trying for {} s: {}\n",
                 options.server.text(), options.patience_s, printable(server.channel().trouble()));
    }
    return reply.has_value();
  });
  if (!reply->has_created()) throw std::runtime_error(reply->refused().reason());
  return reply->created().code();
}

void tally(const std::list<BotSeat>& seats, PlayReport& report) {
  report.replayed = report.failure.empty();
  report.finished = report.hashes_agree = report.dice_verified = report.failure.empty();
  for (const BotSeat& each : seats) {
    const SeatLink& seat = each.link().seat();
    const auto& ids = seat.planner().acknowledged();
    report.acknowledged.insert(report.acknowledged.end(), ids.begin(), ids.end());
    report.snapshots_requested += seat.sync().snapshots_requested();
    report.hash_mismatches += seat.sync().mismatches();
    report.reconnects += each.link().channel().reconnects();
    report.rounds = std::max(report.rounds, seat.view().status.round);
    if (!report.finished) continue;
    report.winner = seat.view().status.result->winner;
    report.hashes_agree = report.hashes_agree && seat.sync().agrees();
    const auto& dice = each.audit().dice();
    const auto& rules = each.audit().rules();
    if (dice->kind == MatchAudit::Finding::kFailed) {
      report.dice_verified = false;
      report.failure = dice->words;
    }
    if (rules && rules->kind == MatchAudit::Finding::kPassed) continue;
    report.replayed = false;
    if (rules) report.failure = rules->words;
  }
}

}  // namespace

PlayReport play_match(const PlayOptions& options) {
  EventLoop loop;
  Boards boards;
  std::list<BotSeat> seats;
  PlayReport report;
  try {
    report.match = create_match(loop, options);
    const ServerUrl url = options.server.with_match(report.match);
    fmt::print(stderr, "Playing {}\n", printable(url.text()));

    // The first seat to arrive learns how many there are.
    BotSeat& first = seats.emplace_back(loop, url, Seat{0}, boards, options);
    run_to_end(loop, [&] { return first.is_done() || first.link().seat().board(); });
    for (int seat = 1; seat < first.link().seat().match().seats_size(); ++seat) {
      seats.emplace_back(loop, url, static_cast<Seat>(seat), boards, options);
    }
    run_to_end(
        loop, [&] { return std::ranges::count_if(seats, &BotSeat::is_done) == std::ssize(seats); });
  } catch (const std::runtime_error& error) {
    report.failure = error.what();
  }
  tally(seats, report);
  return report;
}

}  // namespace redoubt
