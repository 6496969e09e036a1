#include "client/matches/match_poller.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/protocol/refusal_codes.hpp"

namespace redoubt {
namespace {

/// For each server, so that a dead one holds up no other's matches.
constexpr int kMostPollsAtOnce = 4;

bool is_own(const SavedMatch& match, std::int64_t seat) {
  return std::ranges::any_of(match.seats, [&](const SavedSeat& own) {
    return own.is_held && own.credentials.seat == static_cast<Seat>(seat);
  });
}

std::string other_players(const SavedMatch& match, const pb::MatchInfo& info) {
  std::vector<std::string> names;
  int bots = 0;
  for (int number = 0; const pb::MatchInfo::Seat& seat : info.seats()) {
    if (is_own(match, number++)) continue;
    if (!seat.player().empty()) names.push_back(seat.player());
    bots += seat.player().empty() && !seat.bot().empty() ? 1 : 0;
  }
  if (bots > 0) names.push_back(bots == 1 ? "a bot" : fmt::format("{} bots", bots));
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string ending_of(const SavedMatch& match, const pb::MatchInfo& info) {
  const auto& winners = info.result().winners();
  if (winners.empty() || match.seats.empty()) return "Finished";
  if (info.result().winner() == "draw") return "Drawn";
  const auto own_wins =
      std::ranges::count_if(winners, [&](std::uint32_t seat) { return is_own(match, seat); });
  if (own_wins == 0) return "You lost";
  return own_wins == std::ssize(match.seats) ? "You won" : "Finished";
}

MatchSummary state_of(const SavedMatch& match, const pb::MatchInfo& info) {
  if (info.phase() == pb::MatchInfo::LOBBY) return {MatchSummary::kWaiting, "Waiting for players"};
  if (info.phase() == pb::MatchInfo::FINISHED) return {MatchSummary::kOver, ending_of(match, info)};
  if (info.phase() == pb::MatchInfo::EXPIRED)
    return {MatchSummary::kOver, "Expired before it began"};
  if (info.phase() == pb::MatchInfo::SET_ASIDE) {
    return {MatchSummary::kTrouble, "Set aside by the server"};
  }
  std::vector<std::string> others;
  for (int number = 0; number < info.seats_size(); ++number) {
    const pb::MatchInfo::Seat& seat = info.seats(number);
    if (!seat.waited_for()) continue;
    if (is_own(match, number)) {
      return {MatchSummary::kYourTurn, fmt::format("Your turn, round {}", info.round())};
    }
    others.push_back(seat.player().empty() ? seat.side() : seat.player());
  }
  return {MatchSummary::kWaiting, fmt::format("Waiting for {}", fmt::join(others, ", "))};
}

}  // namespace

MatchSummary summary_of(const SavedMatch& match, const pb::MatchInfo& info) {
  MatchSummary summary = state_of(match, info);
  summary.others = other_players(match, info);
  if (const std::int64_t allowed = info.arrangement().clock_s();
      allowed != 0 && info.phase() == pb::MatchInfo::RUNNING)
    summary.seconds_left = allowed - static_cast<std::int64_t>(info.waited_ms() / 1000);
  return summary;
}

MatchPoller::MatchPoller(Network& network, const std::vector<SavedMatch>& matches,
                         Milliseconds rest)
    : network_(network), rest_(rest), timer_(network.loop) {
  for (const SavedMatch& match : matches) {
    polls_[match.id].match = match;
    network_.prepare(match.host);
  }
  timer_.every(Milliseconds(50), [this] { update_state(); });
}

void MatchPoller::update_state() {
  const SteadyTime now = std::chrono::steady_clock::now();
  std::multimap<SteadyTime, Poll*> longest_due_first;
  for (auto& [id, poll] : polls_) {
    if (poll.queue != nullptr) continue;
    poll.channel.reset();
    if (poll.due <= now && poll.summary.kind != MatchSummary::kOver) {
      longest_due_first.emplace(poll.due, &poll);
    }
  }
  for (const auto& [due, next] : longest_due_first) {
    Poll& poll = *next;
    const ServerChoice& host = poll.match.host;
    const auto server = network_.address_of(host);
    if (poll.match.code.empty()) {
      settle(poll, {MatchSummary::kWaiting, "Not started"});
    } else if (const auto problem = network_.problem(host, nullptr)) {
      settle(poll, {MatchSummary::kTrouble, problem->title});
    } else if (server) {
      poll_when_free(poll, *server);
    }
  }
}

void MatchPoller::poll_when_free(Poll& poll, const ServerUrl& server) {
  ServerQueue& queue = queues_[server.text()];
  if (!queue.refusal.empty() && queue.refused_password == server.password) {
    settle(poll, {MatchSummary::kTrouble, queue.refusal});
  } else if (queue.asking < queue.most_asking) {
    ++queue.asking;
    poll.queue = &queue;
    begin(poll, server);
  }
}

void MatchPoller::begin(Poll& poll, const ServerUrl& server) {
  const auto on_welcome = [this, &poll](const pb::Welcome& welcome) {
    settle(poll, summary_of(poll.match, welcome.match()));
  };
  const auto on_trouble = [this, &poll] {
    const auto& refusal = poll.channel->refusal();
    if (poll.queue != nullptr && refusal && refusal->code == refusal_code::kBadPassword) {
      poll.queue->refused_password = poll.channel->url().password;
      poll.queue->refusal = refusal->reason;
    }
    settle(poll, {MatchSummary::kTrouble, refusal ? refusal->reason : "Cannot reach the server"});
  };
  poll.channel = std::make_unique<Channel>(
      network_.loop, server.with_match(poll.match.code),
      Channel::Callbacks{on_welcome, [](const pb::ServerFrame&) {}, [] {}, on_trouble});
}

void MatchPoller::settle(Poll& poll, MatchSummary summary) const {
  if (ServerQueue* queue = std::exchange(poll.queue, nullptr)) {
    --queue->asking;
    queue->most_asking = kMostPollsAtOnce;
  }
  poll.due = std::chrono::steady_clock::now() + rest_;
  if (poll.summary == summary) return;
  poll.summary = std::move(summary);
  network_.on_change();
}

}  // namespace redoubt
