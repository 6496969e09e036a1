// Every event that the seat has been told of, in order. Gaps are filled from the server's history.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "client/link/requests.hpp"
#include "common/view/event.hpp"

namespace redoubt {

class EventLog {
 public:
  struct Entry {
    Event event;
    std::uint32_t revision = 0;  ///< The one that brought it.
    bool operator==(const Entry&) const = default;
  };

  explicit EventLog(Requests& requests) : requests_(requests) {}

  /// Takes the delta's events if they come next.
  void on_delta(const pb::Delta& delta);

  /// Fetches whatever is missing, up to that many events.
  void catch_up(std::uint32_t last_event);

  void on_lost() { fetching_ = false; }
  /// For a server that is behind this log, as after it has gone back to a backup.
  void clear() {
    entries_.clear();
    revision_ = news_from_ = 0;
    decision_.reset();
  }

  std::uint32_t revision() const { return revision_; }
  const std::vector<Entry>& entries() const { return entries_; }

  /// The entries that the last step with any events brought.
  std::span<const Entry> latest() const;
  /// Those from the step that played the seat's last list on, or the latest if it has played none.
  std::span<const Entry> news() const;

 private:
  Requests& requests_;
  std::vector<Entry> entries_;
  std::uint32_t revision_ = 0;  ///< Nothing is missing up to here.
  std::uint32_t wanted_ = 0;
  std::optional<std::uint32_t> decision_;  ///< The seat's open one, once a delta has said.
  std::uint32_t news_from_ = 0;            ///< The revision that last closed one.
  bool fetching_ = false;
};

}  // namespace redoubt
