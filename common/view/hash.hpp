// The hash of a View: the sum of its entries' hashes, so that a change costs only what it touches.
// docs/protocol.md specifies the encoding. It belongs to the protocol's version, and a field that
// is added later stays out of it.
#pragma once

#include <cstdint>

#include "common/view/view.hpp"

namespace redoubt {

std::uint64_t hash_of(const PlaceView& place);
std::uint64_t hash_of(const PieceView& piece);
std::uint64_t hash_of(const Counter& counter);
std::uint64_t hash_of(const Panel& panel);
std::uint64_t hash_of(const Status& status);
std::uint64_t hash_of(const View& view);

}  // namespace redoubt
