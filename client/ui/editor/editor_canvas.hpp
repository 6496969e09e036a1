// One open map on the screen: its camera, its picture, and the brush's strokes on it.
#pragma once

#include "client/editor/brush.hpp"
#include "client/editor/map_document.hpp"
#include "client/editor/map_view.hpp"
#include "client/play/piece_sprites.hpp"
#include "client/ui/painters/hex_painter.hpp"
#include "common/board/hex_flaws.hpp"

namespace redoubt {

class EditorCanvas {
 public:
  EditorCanvas(Ui& ui, MapDocument document);
  EditorCanvas(const EditorCanvas&) = delete;
  EditorCanvas& operator=(const EditorCanvas&) = delete;

  MapDocument& document() { return document_; }
  const HexGrid& grid() const { return *geometry_.grid(); }
  const Legend& legend() const { return legend_; }

  /// As they were after the last whole stroke.
  const std::vector<HexFlaw>& flaws() const { return flaws_; }

  void read_input(const Rect& where, Brush& brush, bool takes_keys);
  void draw(const Brush& brush);

  /// Goes to the tile and rings it, until the next stroke.
  void highlight(PlaceId tile);

 private:
  void steer(Point pointer, bool is_over_map);
  void stroke(Brush& brush, Point at, bool is_pressed);
  void refresh(const Brush& brush);
  void paint_overlays(const Canvas& canvas, const Brush& brush) const;
  void mark_tiles(const Canvas& canvas) const;

  Ui& ui_;
  MapDocument document_;
  pb::Catalogue catalogue_;
  Legend legend_{catalogue_};
  BoardGeometry geometry_;
  Camera camera_;
  HexPainter painter_{geometry_};
  PieceSprites sprites_{geometry_, legend_.structures()};

  View view_;
  std::pair<std::uint64_t, Brush::Tool> viewed_{};
  std::uint64_t view_version_ = 0;
  std::vector<HexFlaw> flaws_;
  std::uint64_t checked_version_ = 0;

  PlaceId hovered_ = kNowhere;
  PlaceId highlighted_ = kNowhere;
  std::optional<Point> painted_to_;  ///< In board units, while a stroke lasts.
  std::optional<Point> panned_to_;   ///< In pixels, while the map is being dragged.
};

}  // namespace redoubt
