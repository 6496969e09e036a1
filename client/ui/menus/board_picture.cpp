#include "client/ui/menus/board_picture.hpp"

#include <algorithm>

#include "client/ui/painters/legend.hpp"

namespace redoubt {
namespace {

void paint_links(const Canvas& canvas, const BoardGeometry& geometry, const pb::Board& board) {
  const auto& places = geometry.places();
  const float dot = std::clamp(canvas.pixels(geometry.piece_radius()) / 4, 1.0F, canvas.ui.px(3));
  for (const PlaceId from : places.ids()) {
    for (const std::uint32_t link : entry_of(board.places(), from).links()) {
      const PlaceId to{link};
      if (!places.has(to)) continue;
      // Each place draws its own half.
      const Point beyond = places[to].centre + geometry.wrap_between(from, to);
      canvas.list.AddLine(canvas.at(places[from].centre),
                          canvas.at((places[from].centre + beyond) * 0.5),
                          faded(theme::kAttack, 0.75F), canvas.ui.scale());
    }
    canvas.list.AddCircleFilled(canvas.at(places[from].centre), dot, theme::kAttack);
  }
}

}  // namespace

void BoardPicture::draw(Ui& ui, const std::shared_ptr<const pb::Board>& board,
                        const pb::Catalogue& catalogue) {
  paint(ui, board, catalogue, nullptr);
}

void BoardPicture::draw(Ui& ui, const std::shared_ptr<const Sample>& sample) {
  if (sample) return paint(ui, sample->board, sample->offer.catalogue(), sample);
  paint(ui, nullptr, pb::Catalogue::default_instance(), nullptr);
}

void BoardPicture::paint(Ui& ui, const std::shared_ptr<const pb::Board>& board,
                         const pb::Catalogue& catalogue,
                         const std::shared_ptr<const Sample>& sample) {
  const View nothing;
  const View& view = sample ? sample->view : nothing;
  if (sample && sample->is_like) {
    text(ui, "This is only a sample. The real map is secret until you explore it.", Type::kLabel,
         theme::kAccent);
  } else if (catalogue.secret_map() && view.places.empty()) {
    text(ui, "This map is secret until you explore it.", Type::kLabel, theme::kAccent);
  }
  const ImVec2 room = ImGui::GetContentRegionAvail();
  ImGui::Dummy({std::max(room.x, 1.0F), std::max(room.y, ui.px(least_height_))});
  if (!board) return;
  if (board != board_ || sample != sample_) {
    sprites_.reset();
    if (board != board_) geometry_.emplace(*board, has_counted_pieces(catalogue));
    sprites_.emplace(*geometry_, Legend(catalogue).structures()).show(view.pieces);
    board_ = board;
    sample_ = sample;
  }
  const Point extent = geometry_->globe() ? Point{1, 1} : geometry_->box().size();
  const ImVec2 shape(static_cast<float>(extent.x), static_cast<float>(extent.y));
  const Rect slot = item_rect();
  const ImVec2 half = shape * (std::min(slot.size().x / shape.x, slot.size().y / shape.y) / 2);
  const Rect where{slot.middle() - half, slot.middle() + half};
  Camera camera(geometry_->box(), 1, geometry_->globe().has_value());
  camera.set_viewport(to_box(where));
  const Canvas canvas(ui, *ImGui::GetWindowDrawList(), camera);
  painter_for(*geometry_)->paint_sample(canvas, {*board, Legend(catalogue), view, *sprites_});
  if (shows_links_) paint_links(canvas, *geometry_, *board);
  ui.mark("preview", board->name(), where);
}

}  // namespace redoubt
