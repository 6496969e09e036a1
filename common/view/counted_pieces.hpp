// Pieces that stand for a number of armies or ships.
#pragma once

#include <algorithm>

#include "common/view/view.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

/// Whether a place has one piece, which is drawn as its number.
inline bool has_counted_pieces(const pb::Catalogue& catalogue) {
  return !catalogue.kinds().empty() &&
         std::ranges::all_of(catalogue.kinds(), &pb::Term::is_counted);
}

inline std::int64_t count_of(const PieceView& piece) {
  const Trait* badge = piece.traits.find("badge");
  return badge != nullptr ? std::clamp<std::int64_t>(badge->number, 0, INT32_MAX) : 1;
}

}  // namespace redoubt
