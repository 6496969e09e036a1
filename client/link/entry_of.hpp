// Looks up what a number from the server refers to.
#pragma once

#include "common/base/ids.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

/// The entry at that position of a catalogue's list, or an empty one.
template <class Entry, class Id>
const Entry& entry_of(const google::protobuf::RepeatedPtrField<Entry>& list, Id id) {
  const bool is_known = index_of(id) < static_cast<std::uint32_t>(list.size());
  return is_known ? list[static_cast<int>(index_of(id))] : Entry::default_instance();
}

}  // namespace redoubt
