// A board's preview in a menu. It keeps the geometry from frame to frame.
#pragma once

#include <memory>
#include <optional>

#include "client/matches/sample_feed.hpp"
#include "client/play/piece_sprites.hpp"
#include "client/ui/painters/board_painter.hpp"

namespace redoubt {

/// Each `draw` takes all the room that is left in the panel, and leaves it blank for a null.
class BoardPicture {
 public:
  explicit BoardPicture(float least_height = 160, bool shows_links = false)
      : least_height_(least_height), shows_links_(shows_links) {}
  BoardPicture(const BoardPicture&) = delete;
  BoardPicture& operator=(const BoardPicture&) = delete;

  /// Only what is public.
  void draw(Ui& ui, const std::shared_ptr<const pb::Board>& board, const pb::Catalogue& catalogue);

  /// It says so if the real map will be another.
  void draw(Ui& ui, const std::shared_ptr<const Sample>& sample);

 private:
  void paint(Ui& ui, const std::shared_ptr<const pb::Board>& board, const pb::Catalogue& catalogue,
             const std::shared_ptr<const Sample>& sample);

  float least_height_;
  bool shows_links_;
  std::shared_ptr<const pb::Board> board_;
  std::shared_ptr<const Sample> sample_;
  std::optional<BoardGeometry> geometry_;
  std::optional<PieceSprites> sprites_;
};

}  // namespace redoubt
