#include "server/match/turn_alerts.hpp"

#include "common/protocol/member_id.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kMostSubscriptions = 4;
/// Someone who is connected has probably seen their turn begin.
constexpr std::int64_t kWaitWhileConnected = 120 * TurnClock::kSecond;

bool drop_from(Alerts& alerts, const std::string& endpoint) {
  return std::erase_if(alerts.pushes,
                       [&](const PushSubscription& each) { return each.endpoint == endpoint; }) > 0;
}

Change with_alerts(Header header, Seat seat, const pb::SetAlerts& request) {
  Alerts& alerts = header.seats[seat].alerts;
  const Alerts before = alerts;
  if (request.has_mention()) alerts.mention = request.mention();
  const PushSubscription push{request.push().endpoint(), request.push().p256dh(),
                              request.push().auth()};
  if (request.has_push() && std::ranges::count(alerts.pushes, push) == 0) {
    drop_from(alerts, push.endpoint);
    if (alerts.pushes.size() >= kMostSubscriptions) alerts.pushes.erase(alerts.pushes.begin());
    alerts.pushes.push_back(push);
  }
  return alerts == before ? Change{} : Change{std::move(header)};
}

}  // namespace

std::optional<std::int64_t> warning_time(std::int64_t began, std::int64_t clock_s,
                                         std::int64_t warned_at) {
  constexpr std::int64_t kShortestClock = 300;
  if (clock_s < kShortestClock || warned_at > began) return std::nullopt;
  return began + clock_s * TurnClock::kSecond * 3 / 4;
}

void TurnAlerts::set(Seat seat, const pb::SetAlerts& request, CommitPipeline::Done done) {
  if (!request.mention().empty() && !is_member_id(request.mention()))
    return done(Refusal{refusal_code::kBadAlert, kMemberIdFault});
  if (const auto refusal = rate_limit_.take(seat, ports_.uptime())) return done(refusal);
  pipeline_.enqueue(
      [this, seat, request, holder = pipeline_.header().seats[seat].token_hash] {
        // The seat may have been given to someone else while this was queued.
        if (pipeline_.header().seats[seat].token_hash != holder) return Change{};
        return with_alerts(pipeline_.header(), seat, request);
      },
      std::move(done));
}

void TurnAlerts::drop(const std::string& endpoint) {
  pipeline_.enqueue(
      [this, endpoint] {
        Header header = pipeline_.header();
        bool had_it = false;
        for (SeatRecord& seat : header.seats) had_it = drop_from(seat.alerts, endpoint) || had_it;
        return had_it ? Change{std::move(header)} : Change{};
      },
      [](const auto&) {});
}

void TurnAlerts::on_step(const Advance& step) {
  if (!step.resolved) return;
  bool waits_for_another = false;
  for (const Pending& pending : pipeline_.state()->progress.pending) {
    const bool has_just_played =
        pending.seat == step.record.seat && step.record.input == Input::kList;
    if (has_just_played || !waits_for_person(pending.seat)) continue;
    untold_[index_of(pending.seat)] = !pipeline_.header().seats[pending.seat].alerts.pushes.empty();
    waits_for_another = true;
  }
  if (waits_for_another) ports_.report(Incident::kTurn, "");
}

void TurnAlerts::tick(const std::function<bool(Seat)>& is_present) {
  if (const auto due = next_warning(); due && *due <= ports_.uptime()) warn();
  if (untold_.none()) return;
  for (const Seat seat : pipeline_.header().seats.ids()) {
    if (!untold_[index_of(seat)]) continue;
    const bool is_awaited = waits_for_person(seat);
    if (is_awaited && is_present(seat) && clock_.waited() < kWaitWhileConnected) continue;
    untold_.reset(index_of(seat));
    if (is_awaited) ports_.push(seat);
  }
}

std::optional<std::int64_t> TurnAlerts::next_warning() const {
  const Header& header = pipeline_.header();
  const auto deadline = clock_.next_deadline();
  if (!deadline || header.phase != Phase::kRunning || *deadline <= ports_.uptime())
    return std::nullopt;
  const std::int64_t clock_s = header.arrangement.clock_s;
  return warning_time(*deadline - clock_s * TurnClock::kSecond, clock_s, header.warned_at);
}

bool TurnAlerts::waits_for_person(Seat seat) const {
  const Header& header = pipeline_.header();
  return header.phase == Phase::kRunning && pipeline_.state()->waits_for(seat) &&
         header.seats[seat].bot.empty();
}

/// It is stored first, so that a restart does not repeat it.
void TurnAlerts::warn() {
  if (std::exchange(is_warning_, true)) return;
  const std::int64_t before = pipeline_.header().warned_at;
  pipeline_.enqueue(
      [this] {
        const auto due = next_warning();
        if (!due || *due > ports_.uptime()) return Change{};
        Change change{pipeline_.header()};
        change.header->warned_at = ports_.uptime();
        return change;
      },
      [this, before](const auto&) {
        is_warning_ = false;
        if (pipeline_.header().warned_at == before) return;
        ports_.report(Incident::kClockLow, "");
        for (const Seat seat : pipeline_.header().seats.ids()) {
          if (waits_for_person(seat)) ports_.push(seat);
        }
      });
}

}  // namespace redoubt
