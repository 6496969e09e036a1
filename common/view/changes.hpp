// The difference between two Views, and how to apply it.
#pragma once

#include <cstdint>

#include "common/view/view.hpp"

namespace redoubt {

namespace pb {
class Changes;
}

/// Writes what turns `before` into `after`, and returns what that adds to the hash.
std::uint64_t write_changes(const View& before, const View& after, pb::Changes& changes);
std::uint64_t write_changes(const Status& before, const Status& after, pb::Changes& changes);

bool is_empty(const pb::Changes& changes);

/// Whatever the changes hold, the View's lists stay in order with no id twice.
void apply_changes(const pb::Changes& changes, View& view);

}  // namespace redoubt
