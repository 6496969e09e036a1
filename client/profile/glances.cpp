#include "client/profile/glances.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace redoubt {
namespace {

/// For each server, so that a dead one holds up no other's matches.
constexpr int kMostGlancesAtOnce = 4;

}  // namespace

Standing standing_of(const SavedMatch& match, const pb::MatchInfo& info) {
  if (info.phase() == pb::MatchInfo::LOBBY) return {Standing::kWaiting, "Waiting for players"};
  if (info.phase() == pb::MatchInfo::FINISHED) return {Standing::kOver, "Finished"};
  if (info.phase() == pb::MatchInfo::EXPIRED) return {Standing::kOver, "Expired before it began"};
  if (info.phase() == pb::MatchInfo::SET_ASIDE) {
    return {Standing::kTrouble, "Set aside by the server"};
  }
  std::vector<std::string> others;
  for (int number = 0; number < info.seats_size(); ++number) {
    const pb::MatchInfo::Seat& seat = info.seats(number);
    if (!seat.waited_for()) continue;
    const auto is_this = [&](const SavedSeat& own) {
      return own.is_held && own.credentials.seat == static_cast<Seat>(number);
    };
    if (std::ranges::any_of(match.seats, is_this)) {
      return {Standing::kYourTurn, fmt::format("Your turn, round {}", info.round())};
    }
    others.push_back(seat.player().empty() ? seat.side() : seat.player());
  }
  return {Standing::kWaiting, fmt::format("Waiting for {}", fmt::join(others, ", "))};
}

Glances::Glances(Network& network, const std::vector<SavedMatch>& matches, Milliseconds rest)
    : network_(network), rest_(rest), timer_(network.loop) {
  for (const SavedMatch& match : matches) {
    glances_[match.id].match = match;
    network_.prepare(match.venue);
  }
  timer_.every(Milliseconds(50), [this] { tend(); });
}

void Glances::tend() {
  const SteadyTime now = std::chrono::steady_clock::now();
  std::multimap<SteadyTime, Glance*> longest_due_first;
  for (auto& [id, glance] : glances_) {
    if (glance.door != nullptr) continue;
    glance.channel.reset();
    if (glance.due <= now && glance.standing.kind != Standing::kOver) {
      longest_due_first.emplace(glance.due, &glance);
    }
  }
  for (const auto& [due, next] : longest_due_first) {
    Glance& glance = *next;
    const Venue& venue = glance.match.venue;
    const auto server = network_.address_of(venue);
    if (glance.match.code.empty()) {
      settle(glance, {Standing::kWaiting, "Not started"});
    } else if (const auto obstacle = network_.obstacle(venue, nullptr)) {
      settle(glance, {Standing::kTrouble, obstacle->title});
    } else if (server) {
      knock(glance, *server);
    }
  }
}

void Glances::knock(Glance& glance, const ServerUrl& server) {
  Door& door = doors_[server.text()];
  if (!door.refusal.empty() && door.refused_password == server.password) {
    settle(glance, {Standing::kTrouble, door.refusal});
  } else if (door.asking < door.most_asking) {
    ++door.asking;
    glance.door = &door;
    begin(glance, server);
  }
}

void Glances::begin(Glance& glance, const ServerUrl& server) {
  const auto on_welcome = [this, &glance](const pb::Welcome& welcome) {
    settle(glance, standing_of(glance.match, welcome.match()));
  };
  const auto on_trouble = [this, &glance] {
    const auto& refusal = glance.channel->refusal();
    if (glance.door != nullptr && refusal && refusal->code == "bad_password") {
      glance.door->refused_password = glance.channel->url().password;
      glance.door->refusal = refusal->reason;
    }
    settle(glance, {Standing::kTrouble, refusal ? refusal->reason : "Cannot reach the server"});
  };
  glance.channel = std::make_unique<Channel>(
      network_.loop, server.with_match(glance.match.code),
      Channel::Callbacks{on_welcome, [](const pb::ServerFrame&) {}, [] {}, on_trouble});
}

void Glances::settle(Glance& glance, Standing standing) const {
  if (Door* door = std::exchange(glance.door, nullptr)) {
    --door->asking;
    door->most_asking = kMostGlancesAtOnce;
  }
  glance.due = std::chrono::steady_clock::now() + rest_;
  if (glance.standing == standing) return;
  glance.standing = std::move(standing);
  network_.on_news();
}

}  // namespace redoubt
