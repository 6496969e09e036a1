// One open map on the screen: its camera, its picture, and the brush's strokes on it.
#pragma once

#include "client/editor/brush.hpp"
#include "client/editor/map_document.hpp"
#include "client/editor/map_view.hpp"
#include "client/play/tokens.hpp"
#include "client/ui/match/minimap.hpp"
#include "common/board/hex_flaws.hpp"

namespace redoubt {

class Easel {
 public:
  Easel(Ui& ui, MapDocument document);
  Easel(const Easel&) = delete;
  Easel& operator=(const Easel&) = delete;

  MapDocument& document() { return document_; }
  const Legend& legend() const { return legend_; }

  /// As they were after the last whole stroke.
  const std::vector<HexFlaw>& flaws() const { return flaws_; }

  void read_input(const Rect& where, Brush& brush, bool takes_keys);
  void draw(const Brush& brush);

  /// Goes to the tile and rings it, until the next stroke.
  void point_out(PlaceId tile);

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
  Minimap minimap_{geometry_};
  Tokens tokens_{geometry_, legend_.structures()};

  View view_;
  std::pair<std::uint64_t, Brush::Tool> viewed_{};
  std::uint64_t view_edition_ = 0;
  std::vector<HexFlaw> flaws_;
  std::uint64_t checked_edition_ = 0;

  PlaceId hovered_ = kNowhere;
  PlaceId pointed_out_ = kNowhere;
  std::optional<Point> painted_to_;  ///< In board units, while a stroke lasts.
  std::optional<Point> panned_to_;   ///< In pixels, while the map is being dragged.
};

}  // namespace redoubt
