#include "client/play/replay.hpp"

#include "common/view/changes.hpp"
#include "common/view/wire.hpp"

namespace redoubt {

Replay::Replay(SeatLink& link, Span span)
    : link_(link), span_(span), playback_(link.catalogue(), link.lexicon()) {
  fetch();
}

void Replay::fetch() {
  pb::ClientFrame frame;
  frame.mutable_get_history()->set_after(deltas_.empty() ? 0 : deltas_.back().revision());
  frame.mutable_get_history()->set_with_views(true);
  frame.mutable_get_history()->set_everything(span_ != Span::kSinceLastTurn);
  link_.requests().ask(
      std::move(frame), [this, alive = std::weak_ptr(alive_)](const pb::ServerFrame& reply) {
        if (alive.expired()) return;
        if (reply.history().deltas().empty()) {
          failure_ = reply.has_refused() ? reply.refused().reason() : "Nothing has happened yet.";
          return;
        }
        for (const pb::Delta& delta : reply.history().deltas()) {
          deltas_.push_back(delta);
          for (const pb::Event& event : delta.events())
            events_.push_back({from_wire(event), delta.revision()});
        }
        if (reply.history().more()) return fetch();
        loaded_ = true;
        if (span_ == Span::kSinceLastTurn) {
          seek(last_turn());
        } else {
          seek(span_ == Span::kLateTruth ? last_round() : 0);
        }
        run();
      });
}

/// The step after which the seat last had nothing more to decide.
std::size_t Replay::last_turn() const {
  std::size_t turn = 0;
  bool was_deciding = false;
  for (std::size_t step = 0; step < last_step(); ++step) {
    const pb::View& set = deltas_[step].changes().set();
    if (!set.has_status()) continue;
    const bool is_deciding = set.status().decision() != 0;
    if (was_deciding && !is_deciding) turn = step;
    was_deciding = is_deciding;
  }
  return turn;
}

std::size_t Replay::last_round() const {
  std::size_t start = 0;
  std::uint32_t round = 0;
  for (std::size_t step = 0; step < last_step(); ++step) {
    const std::uint32_t shown = deltas_[step].changes().set().status().round();
    if (shown <= round) continue;
    start = step;
    round = shown;
  }
  return start;
}

void Replay::seek(std::size_t step) {
  step_ = std::min(step, last_step());
  running_ = false;
  std::size_t first = step_;
  while (first > 0 && deltas_[first].base() != 0) --first;
  View view;
  for (; first <= step_; ++first) apply_changes(deltas_[first].changes(), view);
  const auto told =
      std::ranges::upper_bound(events_, deltas_[step_].revision(), {}, &EventLog::Entry::revision);
  playback_.reset(std::move(view), static_cast<std::size_t>(told - events_.begin()));
}

void Replay::run() {
  if (step_ == last_step()) seek(0);
  running_ = true;
}

void Replay::advance(double seconds) {
  if (!loaded_) {
    if (!link_.is_joined()) failure_ = "The connection was lost before the replay arrived.";
    return;
  }
  if (running_ && !playback_.is_playing()) {
    running_ = step_ < last_step();
    if (running_) playback_.push(deltas_[++step_]);
  }
  playback_.advance(seconds);
}

}  // namespace redoubt
