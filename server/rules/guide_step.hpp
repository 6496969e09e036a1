// What a guided game tells its player to do next.
#pragma once

#include <span>

#include "common/view/command.hpp"
#include "common/view/view.hpp"

namespace redoubt {

struct GuideStep {
  std::string title;
  std::string text;
  std::optional<PieceId> piece;  ///< The one to select, if any,
  std::string press;             ///< and then the start of an option's label,
  PlaceId target = kNowhere;     ///< or its target.

  /// For the side of the board.
  Panel panel(std::uint32_t id) const;
  /// Marks the option to take as advised, once the piece is selected.
  void advise(std::span<const PieceId> selection, std::span<Option> options) const;
};

}  // namespace redoubt
