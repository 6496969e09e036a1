// Everything that one frame of the match screen shows. Drawing only reads it.
#pragma once

#include "client/link/seat_link.hpp"
#include "client/play/piece_sprites.hpp"
#include "client/play/playback.hpp"
#include "client/play/selection_controller.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

struct Scene {
  const SeatLink& link;
  const Legend& legend;
  const BoardGeometry& geometry;
  const View& view;  ///< With the draft's effect, while the player is planning.
  const PieceSprites& sprites;
  const SelectionController* selection = nullptr;  ///< Only while the player is planning.
  const Animation* animation = nullptr;            ///< Only while something is being played back.
  std::uint64_t version = 0;                       ///< Changes whenever `view` does.

  /// The preview on show, which may be a moment behind the draft.
  const Preview* preview() const {
    const auto& latest = link.planner().preview();
    return selection != nullptr && latest ? &*latest : nullptr;
  }

  bool is_on_board(PlaceId place) const { return geometry.places().has(place); }
  Point centre(PlaceId place) const { return geometry.places()[place].centre; }

  std::string_view name_of(PlaceId place) const { return link.lexicon().place(place, view); }
  std::string describe(const Event& event) const { return link.lexicon().describe(event, &view); }
};

}  // namespace redoubt
