// Which of a drawing's layers holds its places.
#pragma once

#include "common/board/drawing.hpp"

namespace redoubt {

struct LayerChoices {
  std::vector<std::string> names;
  std::string likely;  ///< Empty if none has shapes that fit together.
  bool beats_whole_drawing = false;

  /// As sentences that each begin with a space.
  std::string in_words() const;
};

/// It traces each of the fullest layers, so it takes as long as several imports.
LayerChoices layer_choices(const Drawing& drawing);

/// The message for a layer that the drawing does not have.
std::string missing_layer(const Drawing& drawing, std::string_view name);

}  // namespace redoubt
