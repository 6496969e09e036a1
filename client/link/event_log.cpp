#include "client/link/event_log.hpp"

#include <algorithm>

#include "common/view/wire.hpp"

namespace redoubt {

void EventLog::on_delta(const pb::Delta& delta) {
  if (delta.revision() <= revision_ ||
      delta.last_event() != entries_.size() + static_cast<std::size_t>(delta.events_size())) {
    return;
  }
  revision_ = delta.revision();
  if (const pb::View& set = delta.changes().set(); set.has_status()) {
    const auto before = std::exchange(decision_, set.status().decision());
    if (before != 0U && before != decision_) news_from_ = revision_;
  }
  for (const pb::Event& event : delta.events()) entries_.push_back({from_wire(event), revision_});
}

std::span<const EventLog::Entry> EventLog::latest() const {
  if (entries_.empty()) return {};
  return {std::ranges::lower_bound(entries_, entries_.back().revision, {}, &Entry::revision),
          entries_.end()};
}

std::span<const EventLog::Entry> EventLog::news() const {
  if (news_from_ == 0) return latest();
  return {std::ranges::lower_bound(entries_, news_from_, {}, &Entry::revision), entries_.end()};
}

void EventLog::catch_up(std::uint32_t last_event) {
  wanted_ = last_event;
  if (fetching_ || entries_.size() >= wanted_) return;
  fetching_ = true;
  pb::ClientFrame frame;
  frame.mutable_get_history()->set_after(revision_);
  requests_.ask(std::move(frame), [this, from = revision_](const pb::ServerFrame& reply) {
    fetching_ = false;
    for (const pb::Delta& delta : reply.history().deltas()) on_delta(delta);
    // A page that brought nothing is tried again at the next beacon, not in a loop.
    if (revision_ > from) catch_up(wanted_);
  });
}

}  // namespace redoubt
