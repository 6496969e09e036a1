#include "client/link/view_sync.hpp"

#include <algorithm>
#include <utility>

#include "common/view/changes.hpp"
#include "common/view/hash.hpp"

namespace redoubt {

void ViewSync::on_delta(const pb::Delta& delta) {
  if (fetching_) {
    held_.push_back(delta);
    return;
  }
  if (delta.revision() <= revision_) return;
  if (delta.base() == revision_) {
    apply_changes(delta.changes(), view_);
    revision_ = delta.revision();
    last_event_ = delta.last_event();
    constexpr std::size_t kRecentDeltas = 32;
    if (recent_.size() == kRecentDeltas) recent_.pop_front();
    recent_.push_back(delta);
  }
  compare(delta.revision(), delta.hash());
}

void ViewSync::on_beacon(const pb::Beacon& beacon) {
  if (!fetching_ && beacon.revision() != 0) compare(beacon.revision(), beacon.hash());
}

void ViewSync::on_snapshot(const pb::Snapshot& page) {
  // Only a first page has the status.
  if (page.view().has_status()) arriving_ = {};
  pb::Changes changes;
  *changes.mutable_set() = page.view();
  apply_changes(changes, arriving_);
  if (page.next() != 0) return ask_for_page(page.next());

  fetching_ = false;
  view_ = std::exchange(arriving_, {});
  revision_ = page.revision();
  last_event_ = page.last_event();
  compare(page.revision(), page.hash());
  for (const pb::Delta& delta : std::exchange(held_, {})) on_delta(delta);
}

void ViewSync::on_lost() {
  fetching_ = false;
  held_.clear();
}

void ViewSync::compare(std::uint32_t revision, std::uint64_t hash) {
  agrees_ = revision == revision_ && hash == hash_of(view_);
  if (agrees_) {
    mismatches_in_a_row_ = checks_to_skip_ = 0;
    return;
  }
  if (revision == revision_) {
    // If snapshots do not mend it, asking again at once would only load the server.
    if (checks_to_skip_ > 0) {
      --checks_to_skip_;
      return;
    }
    ++mismatches_;
    checks_to_skip_ = 1U << std::min(++mismatches_in_a_row_, 6U);
  }
  ++snapshots_requested_;
  ask_for_page(0);
}

void ViewSync::ask_for_page(std::uint32_t from) {
  fetching_ = true;
  pb::ClientFrame frame;
  frame.mutable_get_snapshot()->set_revision(revision_);
  frame.mutable_get_snapshot()->set_hash(hash_of(view_));
  frame.mutable_get_snapshot()->set_from(from);
  requests_.ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    if (reply.has_snapshot()) {
      on_snapshot(reply.snapshot());
    } else {
      on_lost();
    }
  });
}

}  // namespace redoubt
