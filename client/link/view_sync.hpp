// Keeps a copy of the seat's View, hashes it, and asks for a snapshot on any difference.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "client/link/requests.hpp"
#include "common/view/view.hpp"

namespace redoubt {

class ViewSync {
 public:
  explicit ViewSync(Requests& requests) : requests_(requests) {}

  void on_delta(const pb::Delta& delta);
  void on_beacon(const pb::Beacon& beacon);
  void on_snapshot(const pb::Snapshot& page);
  void on_lost();

  const View& view() const { return view_; }

  /// 0 until the first snapshot.
  std::uint32_t revision() const { return revision_; }

  /// How many events the seat has had, up to this revision.
  std::uint32_t last_event() const { return last_event_; }

  /// Whether this copy's own hash is the last one that the server gave.
  bool agrees() const { return agrees_; }

  /// The last few that were applied, oldest first, for a client that animates them.
  const std::deque<pb::Delta>& recent_deltas() const { return recent_; }

  std::uint32_t snapshots_requested() const { return snapshots_requested_; }

  /// Differences at an equal revision. Only a bug causes one.
  std::uint32_t mismatches() const { return mismatches_; }

 private:
  void compare(std::uint32_t revision, std::uint64_t hash);
  void ask_for_page(std::uint32_t from);

  Requests& requests_;
  View view_;
  std::uint32_t revision_ = 0;
  std::uint32_t last_event_ = 0;
  bool agrees_ = false;
  std::deque<pb::Delta> recent_;

  bool fetching_ = false;
  View arriving_;
  std::vector<pb::Delta> held_;  ///< Those that came while a snapshot's pages did.

  std::uint32_t snapshots_requested_ = 0;
  std::uint32_t mismatches_ = 0;
  std::uint32_t mismatches_in_a_row_ = 0;
  std::uint32_t checks_to_skip_ = 0;
};

}  // namespace redoubt
