#include "client/link/counter_history.hpp"

#include <algorithm>

namespace redoubt {

const Counter* first_counter_of_a_side(const View& view) {
  const auto found = std::ranges::find_if(
      view.counters, [](const Counter& each) { return each.side != kNobody && each.text.empty(); });
  return found == view.counters.end() ? nullptr : &*found;
}

CounterHistory::CounterHistory(Requests& requests, std::string label)
    : requests_(requests), label_(std::move(label)) {
  fetch(0);
}

void CounterHistory::fetch(std::uint32_t after) {
  pb::ClientFrame frame;
  frame.mutable_get_history()->set_after(after);
  frame.mutable_get_history()->set_with_views(true);
  frame.mutable_get_history()->set_everything(true);
  requests_.ask(std::move(frame),
                [this, alive = std::weak_ptr(alive_)](const pb::ServerFrame& reply) {
                  const auto& deltas = reply.history().deltas();
                  if (alive.expired() || deltas.empty()) return;
                  for (const pb::Delta& delta : deltas) add(delta.changes().set());
                  is_loaded_ = !reply.history().more();
                  if (!is_loaded_) fetch(deltas.rbegin()->revision());
                });
}

/// A step belongs to the round in which it began. A rewind takes back the rounds that it undid.
void CounterHistory::add(const pb::View& changed) {
  for (const pb::Counter& counter : changed.counters()) {
    if (counter.has_side() && counter.label() == label_)
      latest_[static_cast<Seat>(counter.side())] = counter.value();
  }
  for (const auto& [side, value] : latest_) sides_[side][round_] = value;
  if (changed.has_status()) round_ = changed.status().round();
  for (auto& [side, values] : sides_) {
    values.erase(values.upper_bound(round_), values.end());
    values[round_] = latest_[side];
  }
}

std::int64_t CounterHistory::most() const {
  std::int64_t most = 0;
  for (const auto& [side, values] : sides_) {
    for (const auto& [round, value] : values) most = std::max(most, value);
  }
  return most;
}

}  // namespace redoubt
