// A board's preview in a menu. It keeps the chart from frame to frame.
#pragma once

#include <memory>
#include <optional>

#include "client/ui/match/board_preview.hpp"

namespace redoubt {

class BoardPicture {
 public:
  /// Takes all the room that is left in the panel. It stays blank while the board is null.
  void draw(Ui& ui, const std::shared_ptr<const pb::Board>& board, const pb::Catalogue& catalogue);

 private:
  std::shared_ptr<const pb::Board> board_;
  std::optional<Chart> chart_;
};

}  // namespace redoubt
