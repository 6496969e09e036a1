#include "common/view/changes.hpp"

#include "common/view/hash.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

using GoneIds = google::protobuf::RepeatedField<std::uint32_t>;

/// `write` is given each entry that is new or changed, and what it was or null.
template <class Entry, class Write>
std::uint64_t write_list_changes(const std::vector<Entry>& before, const std::vector<Entry>& after,
                                 GoneIds& gone, Write write) {
  std::uint64_t shift = 0;
  auto old = before.begin();
  const auto drop_old = [&] {
    gone.Add(index_of(old->id));
    shift -= hash_of(*old++);
  };
  for (const Entry& entry : after) {
    while (old != before.end() && old->id < entry.id) drop_old();
    const Entry* was = old != before.end() && old->id == entry.id ? &*old++ : nullptr;
    if (was != nullptr && *was == entry) continue;
    shift += hash_of(entry) - (was != nullptr ? hash_of(*was) : 0);
    write(entry, was);
  }
  while (old != before.end()) drop_old();
  return shift;
}

bool has_only_moved(const PieceView& piece, const PieceView* was) {
  return was != nullptr && piece.kind == was->kind && piece.owner == was->owner &&
         piece.seen_round == was->seen_round && piece.traits == was->traits;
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
  const auto write_place = [&](const PlaceView& place, const PlaceView*) {
    to_wire(place, *changes.mutable_set()->add_places());
  };
  const auto write_piece = [&](const PieceView& piece, const PieceView* was) {
    if (!has_only_moved(piece, was)) return to_wire(piece, *changes.mutable_set()->add_pieces());
    changes.add_moves(index_of(piece.id));
    changes.add_moves(index_of(piece.place));
  };
  const auto write_counter = [&](const Counter& counter, const Counter*) {
    to_wire(counter, *changes.mutable_set()->add_counters());
  };
  const auto write_panel = [&](const Panel& panel, const Panel*) {
    to_wire(panel, *changes.mutable_set()->add_panels());
  };
  return write_list_changes(before.places, after.places, *changes.mutable_gone_places(),
                            write_place) +
         write_list_changes(before.pieces, after.pieces, *changes.mutable_gone_pieces(),
                            write_piece) +
         write_list_changes(before.counters, after.counters, *changes.mutable_gone_counters(),
                            write_counter) +
         write_list_changes(before.panels, after.panels, *changes.mutable_gone_panels(),
                            write_panel) +
         write_changes(before.status, after.status, changes);
}

std::uint64_t write_changes(const Status& before, const Status& after, pb::Changes& changes) {
  if (before == after) return 0;
  to_wire(after, *changes.mutable_set()->mutable_status());
  return hash_of(after) - hash_of(before);
}

bool is_empty(const pb::Changes& changes) {
  return !changes.has_set() && changes.moves().empty() && changes.gone_places().empty() &&
         changes.gone_pieces().empty() && changes.gone_counters().empty() &&
         changes.gone_panels().empty();
}

void apply_changes(const pb::Changes& changes, View& view) {
  const pb::View& set = changes.set();
  apply_list_changes(changes.gone_places(), set.places(), view.places);
  apply_list_changes(changes.gone_pieces(), set.pieces(), view.pieces);
  apply_list_changes(changes.gone_counters(), set.counters(), view.counters);
  apply_list_changes(changes.gone_panels(), set.panels(), view.panels);
  for (int at = 0; at + 1 < changes.moves_size(); at += 2) {
    const PieceId id{changes.moves(at)};
    const auto piece = std::ranges::lower_bound(view.pieces, id, {}, &PieceView::id);
    if (piece != view.pieces.end() && piece->id == id)
      piece->place = PlaceId{changes.moves(at + 1)};
  }
  if (set.has_status()) view.status = from_wire(set.status());
}

}  // namespace redoubt
