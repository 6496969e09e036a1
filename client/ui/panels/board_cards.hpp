// The cards that float over the board: the game's pages, and what the selected piece can do.
#pragma once

#include <set>

#include "client/ui/panels/panel_rows.hpp"

namespace redoubt {

class BoardCards {
 public:
  BoardCards(Ui& ui, SelectionController& selection, PanelRows& rows)
      : ui_(ui), selection_(selection), rows_(rows) {}

  /// The selection's card stands at the foot of `for_selection`.
  void draw(const Rect& board, const Rect& for_selection, const Scene& scene,
            PanelPointing& pointing, bool takes_keys);

  /// Returns whether there was a page to close.
  bool close_page();

  Rect below_tabs(const Rect& board) const { return {{board.low.x, tabs_bottom_}, board.high}; }
  /// What the tabs leave of the board, or nothing while a page covers it.
  std::optional<Rect> free_room(const Rect& board) const;

  /// Where the open page is.
  const std::optional<Rect>& page() const { return page_; }

 private:
  void follow_summary(const Scene& scene);
  void follow_new_pages(const Scene& scene);
  std::vector<const Panel*> panels_of(const Scene& scene) const;
  void follow_side_panels(const Scene& scene);
  bool is_on_page(const Panel& panel, const View& view) const;
  void draw_tabs(const Rect& board, const Scene& scene, bool takes_keys);
  void draw_page(const Rect& board, const Scene& scene, PanelPointing& pointing);
  void draw_selection(const Rect& board, const Scene& scene);
  void draw_counted_selection(const Scene& scene, const PieceView& piece);
  void draw_piece_selection(const Scene& scene, const PieceView& piece);

  Ui& ui_;
  SelectionController& selection_;
  PanelRows& rows_;
  std::string tab_;
  PlaceId place_ = kNowhere;  ///< The chosen place, as of the last frame.
  float tabs_bottom_ = 0;
  std::optional<Rect> page_;
  std::set<std::uint32_t> opened_;  ///< The panels that have opened by themselves.
  std::vector<Panel> side_panels_;  ///< As they were last announced.
  bool shows_side_panels_ = false;
  bool had_orders_ = false;
  Panel summary_;  ///< A page of the client's own. It has rows only while the player is planning.
  std::size_t summarised_ = 0;    ///< The length of the log that it was made from.
  std::vector<Panel::Row> news_;  ///< Its rows, but for the game's warnings.
};

}  // namespace redoubt
