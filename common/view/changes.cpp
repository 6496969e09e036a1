#include "common/view/changes.hpp"

#include "common/view/hash.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

using GoneIds = google::protobuf::RepeatedField<std::uint32_t>;

/// `add` gives the message for the next entry that is new or changed.
template <class Entry, class Add>
std::uint64_t write_list_changes(const std::vector<Entry>& before, const std::vector<Entry>& after,
                                 GoneIds& gone, Add add) {
  std::uint64_t shift = 0;
  auto old = before.begin();
  const auto drop_old = [&] {
    gone.Add(index_of(old->id));
    shift -= hash_of(*old++);
  };
  for (const Entry& entry : after) {
    while (old != before.end() && old->id < entry.id) drop_old();
    if (old != before.end() && old->id == entry.id) {
      const Entry& was = *old++;
      if (was == entry) continue;
      shift -= hash_of(was);
    }
    shift += hash_of(entry);
    to_wire(entry, *add());
  }
  while (old != before.end()) drop_old();
  return shift;
}

template <class Entry, class Messages>
void apply_list_changes(const GoneIds& gone, const Messages& set, std::vector<Entry>& entries) {
  using Id = decltype(Entry::id);
  for (const std::uint32_t id : gone) {
    if (const Entry* entry = find_entry(entries, static_cast<Id>(id))) {
      entries.erase(entries.begin() + (entry - entries.data()));
    }
  }
  for (const auto& message : set) {
    Entry entry = from_wire(message);
    const auto at = std::ranges::lower_bound(entries, entry.id, {}, &Entry::id);
    if (at != entries.end() && at->id == entry.id) {
      *at = std::move(entry);
    } else {
      entries.insert(at, std::move(entry));
    }
  }
}

}  // namespace

std::uint64_t write_changes(const View& before, const View& after, pb::Changes& changes) {
  std::uint64_t shift = 0;
  shift += write_list_changes(before.places, after.places, *changes.mutable_gone_places(),
                              [&] { return changes.mutable_set()->add_places(); });
  shift += write_list_changes(before.pieces, after.pieces, *changes.mutable_gone_pieces(),
                              [&] { return changes.mutable_set()->add_pieces(); });
  shift += write_list_changes(before.counters, after.counters, *changes.mutable_gone_counters(),
                              [&] { return changes.mutable_set()->add_counters(); });
  shift += write_list_changes(before.panels, after.panels, *changes.mutable_gone_panels(),
                              [&] { return changes.mutable_set()->add_panels(); });
  if (before.status != after.status) {
    to_wire(after.status, *changes.mutable_set()->mutable_status());
    shift += hash_of(after.status) - hash_of(before.status);
  }
  return shift;
}

void apply_changes(const pb::Changes& changes, View& view) {
  const pb::View& set = changes.set();
  apply_list_changes(changes.gone_places(), set.places(), view.places);
  apply_list_changes(changes.gone_pieces(), set.pieces(), view.pieces);
  apply_list_changes(changes.gone_counters(), set.counters(), view.counters);
  apply_list_changes(changes.gone_panels(), set.panels(), view.panels);
  if (set.has_status()) view.status = from_wire(set.status());
}

}  // namespace redoubt
