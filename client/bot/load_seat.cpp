#include "client/bot/load_seat.hpp"

#include "client/bot/workload.hpp"
#include "common/view/hash.hpp"

namespace redoubt {

LoadSeat::LoadSeat(LoadFloor& floor, const ServerUrl& match, Role role)
    : floor_(floor),
      role_(role),
      requests_([this](const pb::ClientFrame& frame) { channel_.send(frame); }),
      thinking_(floor.loop),
      channel_(floor.loop, match,
               {[this](const pb::Welcome&) { join(); },
                [this](const pb::ServerFrame& frame) { on_frame(frame); }, [] {},
                [this] {
                  if (!is_reconnecting_)
                    floor_.failure = "A connection failed: " + channel_.trouble();
                }}) {}

void LoadSeat::ask(pb::ClientFrame frame, Requests::Reply on_reply) {
  requests_.ask(std::move(frame), [this, next = std::move(on_reply)](const pb::ServerFrame& reply) {
    if (!reply.has_refused()) return next(reply);
    floor_.failure = "The server refused a request: " + reply.refused().reason();
  });
}

void LoadSeat::ask_timed(pb::ClientFrame frame, std::vector<double>& times,
                         Requests::Reply on_reply) {
  ask(std::move(frame), [&times, sent = std::chrono::steady_clock::now(),
                         next = std::move(on_reply)](const pb::ServerFrame& reply) {
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - sent).count());
    next(reply);
  });
}

void LoadSeat::join() {
  is_reconnecting_ = false;
  pb::ClientFrame frame;
  frame.mutable_join()->set_token(credentials_.token);
  frame.mutable_join()->set_nonce(credentials_.nonce);
  frame.mutable_join()->set_name(credentials_.name);
  if (role_ == Role::kWatcher) frame.mutable_watch();
  ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    seat_ = static_cast<Seat>(reply.joined().seat());
    is_joined_ = true;
    floor_.boards.fetch(
        reply.joined().match().board_hash(), std::bind_front(&LoadSeat::ask, this),
        [this](std::shared_ptr<const pb::Board> board) { board_ = std::move(board); });
  });
}

void LoadSeat::on_frame(const pb::ServerFrame& frame) {
  if (frame.has_delta()) {
    sync_.on_delta(frame.delta());
  } else if (frame.has_beacon()) {
    sync_.on_beacon(frame.beacon());
  } else if (!requests_.deliver(frame) && frame.has_snapshot()) {
    sync_.on_snapshot(frame.snapshot());
  }
  prompt();
}

void LoadSeat::prompt() {
  const std::uint32_t decision = sync_.view().status.decision;
  if (!floor_.is_playing || !is_ready() || is_acting_ || decision == 0 || decision == answered_)
    return;
  is_acting_ = true;
  if (floor_.think == Milliseconds(0)) return choose();
  // The matches start at once, and would otherwise keep in step.
  const bool is_first = !std::exchange(has_played_, true) && (seat_ == Seat{0} || floor_.is_mixed);
  const auto share = is_first ? static_cast<int>(floor_.random.below(1000)) : 1000;
  // In a mixed crowd the pause is for each match, so seats that decide together wait longer.
  const auto seats = floor_.is_mixed ? std::ssize(sync_.view().status.waiting) : 1;
  thinking_.after(floor_.think * seats * share / 1000, [this] { choose(); });
}

void LoadSeat::choose() {
  is_acting_ = floor_.is_playing;
  if (!is_acting_) return;
  ++floor_.lists_in_flight;
  pb::ClientFrame frame;
  if (role_ == Role::kWorkload) {
    choose_workload_turn(*board_, sync_.view(), seat_, floor_.random, *frame.mutable_submit());
    return submit(std::move(frame));
  }
  frame.mutable_suggest()->set_decision(sync_.view().status.decision);
  ask_timed(std::move(frame), floor_.suggest_ms, [this](const pb::ServerFrame& reply) {
    pb::ClientFrame list;
    *list.mutable_submit()->mutable_commands() = reply.suggested().draft();
    floor_.is_mixed ? preview(std::move(list)) : submit(std::move(list));
  });
}

void LoadSeat::preview(pb::ClientFrame list) {
  pb::ClientFrame frame;
  frame.mutable_preview()->set_decision(sync_.view().status.decision);
  *frame.mutable_preview()->mutable_draft() = list.submit().commands();
  ask_timed(std::move(frame), floor_.preview_ms,
            [this, next = std::move(list)](const pb::ServerFrame&) { submit(next); });
}

void LoadSeat::reconnect() {
  ++floor_.reconnects;
  is_joined_ = false;
  is_reconnecting_ = true;
  thinking_.after({}, [this] {
    is_acting_ = false;
    channel_.restart("It is reconnecting on purpose.");
  });
}

void LoadSeat::submit(pb::ClientFrame frame) {
  answered_ = sync_.view().status.decision;
  frame.mutable_submit()->set_decision(answered_);
  frame.mutable_submit()->set_id(random_submission_id());
  ask_timed(std::move(frame), floor_.latencies_ms, [this](const pb::ServerFrame&) {
    constexpr std::size_t kListsForAReconnection = 25;
    --floor_.lists_in_flight;
    if (floor_.is_mixed && floor_.random.below(kListsForAReconnection) == 0) return reconnect();
    is_acting_ = false;
  });
}

void LoadSeat::check(std::function<void(bool agrees)> verdict) {
  pb::ClientFrame frame;
  frame.mutable_get_snapshot();
  ask(std::move(frame), [this, tell = std::move(verdict)](const pb::ServerFrame& reply) {
    // A copy that a snapshot had to mend on the way does not count as having kept in step.
    tell(reply.snapshot().hash() == hash_of(sync_.view()) && sync_.snapshots_requested() == 0);
  });
}

}  // namespace redoubt
