// Games in which a place has one piece, which stands for a number of armies.
#pragma once

#include <algorithm>

#include "common/view/view.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

inline bool has_counted_pieces(const pb::Catalogue& catalogue) {
  return !catalogue.kinds().empty() &&
         std::ranges::all_of(catalogue.kinds(), &pb::Term::is_counted);
}

inline std::int64_t count_of(const PieceView& piece) {
  const Trait* badge = piece.traits.find("badge");
  return badge != nullptr ? badge->number : 1;
}

}  // namespace redoubt
