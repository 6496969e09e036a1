#include "client/ui/painters/globe_painter.hpp"

#include "client/ui/painters/drawn_ground.hpp"
#include "client/ui/painters/play_painter.hpp"

namespace redoubt {
namespace {

/// The sphere as the camera sees it in one frame.
class GlobeFrame {
 public:
  GlobeFrame(const Canvas& canvas, const BoardGeometry& geometry)
      : canvas_(canvas),
        geometry_(geometry),
        globe_(*geometry.globe()),
        facing_(canvas.camera.facing()),
        middle_(to_vec(canvas.camera.viewport().middle())),
        radius_(canvas.pixels(kGlobeRadius)),
        tile_pixels_(canvas.pixels(globe_.tile_width())) {
    corners_.reserve(globe_.corners().size());
    for (const Direction corner : globe_.corners()) corners_.push_back(on_screen(corner));
    const double rim = -globe_.tile_width() / kGlobeRadius;
    for (const PlaceId id : globe_.tiles().ids()) {
      const Spot centre = on_screen(globe_.tiles()[id].centre);
      if (centre.depth > rim && is_in_viewport(centre)) tiles_.emplace_back(id, centre);
    }
  }

  void paint_ground(const IdVector<PlaceId, Colour>& colours) const {
    ImDrawList& list = canvas_.list;
    constexpr int kRimSegments = 160;
    for (const float glow : {9.0F, 4.0F})
      list.AddCircleFilled(middle_, radius_ + canvas_.ui.px(glow), faded(rgb(0x7db8e8), 0.12F),
                           kRimSegments);
    list.AddCircleFilled(middle_, radius_, mix(theme::kSea, theme::kInk, 0.3F), kRimSegments);
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    for (const auto& [id, centre] : tiles_) {
      const std::vector<std::uint32_t>& corners = globe_.tiles()[id].corners;
      const auto count = static_cast<unsigned>(corners.size());
      const Colour colour = shaded(colours[id], centre.depth);
      list.PrimReserve(static_cast<int>(3 * (count - 2)), static_cast<int>(count));
      const unsigned first = list._VtxCurrentIdx;
      for (unsigned corner = 2; corner < count; ++corner) {
        for (const unsigned vertex : {first, first + corner - 1, first + corner})
          list.PrimWriteIdx(static_cast<ImDrawIdx>(vertex));
      }
      for (const std::uint32_t corner : corners)
        list.PrimWriteVtx(corners_[corner].at, white, colour);
    }
  }

  void paint_tile_edges() const {
    for (const auto& [id, centre] : tiles_) {
      const Globe::Tile& tile = globe_.tiles()[id];
      for (std::size_t side = 0; side < tile.corners.size(); ++side) {
        if (tile.neighbours[side] < id) continue;
        canvas_.list.AddLine(corners_[tile.corners[side]].at,
                             corners_[tile.corners[(side + 1) % tile.corners.size()]].at,
                             faded(theme::kInk, 0.25F));
      }
    }
  }

  void paint_borders() const {
    if (tile_pixels_ >= canvas_.ui.px(24)) paint_tile_edges();
    const float width = std::clamp(tile_pixels_ / 28, 1.0F, canvas_.ui.px(3));
    const bool shows_regions = tile_pixels_ >= canvas_.ui.px(10);
    for (const auto& [kind, from, to] : geometry_.globe_borders()) {
      if (!shows_regions && kind == BoardGeometry::Border::Kind::kRegion) continue;
      const Spot& start = corners_[from];
      if (start.depth > 0 && is_in_viewport(start))
        canvas_.list.AddLine(start.at, corners_[to].at, faded(theme::kInk, 0.75F), width);
    }
  }

  void paint_names() const {
    Ui& ui = canvas_.ui;
    const Font* font =
        ui.fonts().bold_within(std::min(canvas_.pixels(geometry_.name_height()), ui.px(16)));
    if (font == nullptr) return;
    const float drop = std::min(canvas_.pixels(geometry_.piece_radius()), ui.px(24));
    for (const auto& [id, centre] : tiles_) {
      const BoardGeometry::Place& place = geometry_.places()[id];
      if (centre.depth < 0.7 || place.ground != BoardGeometry::Ground::kLand) continue;
      draw_text(canvas_.list, *font, centre.at + ImVec2(0, drop), faded(theme::kInk, 0.62F),
                place.name_lines[0], {0.5F, 0});
    }
  }

 private:
  struct Spot {
    ImVec2 at;
    float depth = 0;
  };

  /// What is just behind the rim is drawn on it, so that the globe is round.
  Spot on_screen(Direction way) const {
    const Direction seen = facing_.seen(way);
    const Point across{seen.x, seen.y};
    const double outward = seen.z >= 0 || seen.z < -0.9 ? 1 : 1 / length(across);
    return {middle_ + to_vec(across * (outward * radius_)), static_cast<float>(seen.z)};
  }

  bool is_in_viewport(const Spot& spot) const {
    return Box::around(to_point(spot.at), tile_pixels_).meets(canvas_.camera.viewport());
  }

  static Colour shaded(Colour colour, float depth) {
    const auto light =
        static_cast<std::uint32_t>(256 * (0.55F + 0.45F * std::sqrt(std::max(depth, 0.0F))));
    const auto scaled = [&](std::uint32_t channels) {
      return (colour & channels) * light >> 8U & channels;
    };
    return scaled(0xFF00FF) | scaled(0x00FF00) | IM_COL32_A_MASK;
  }

  const Canvas& canvas_;
  const BoardGeometry& geometry_;
  const Globe& globe_;
  GlobeFacing facing_;
  ImVec2 middle_;
  float radius_;
  float tile_pixels_;
  std::vector<Spot> corners_;
  std::vector<std::pair<PlaceId, Spot>> tiles_;  ///< Those in view.
};

}  // namespace

bool GlobePainter::aim_camera(Camera& camera, const Scene& scene, const Ui& ui) const {
  return aim_at_strongest(camera, scene, ui);
}

void GlobePainter::paint_match(const Canvas& canvas, const Scene& scene,
                               std::span<const PlaceId> pointed) {
  if (std::exchange(coloured_version_, scene.version) != scene.version) {
    colours_.clear();
    for (const PlaceId id : geometry().places().ids())
      colours_.push_back(ground_colour(scene.legend, geometry(), scene.view, id));
  }
  const GlobeFrame frame(canvas, geometry());
  frame.paint_ground(colours_);
  frame.paint_borders();
  for (const bool attacks : {false, true}) paint_targets(canvas, scene, attacks);
  paint_pointed(canvas, scene, pointed);
  frame.paint_names();
  paint_plans(canvas, scene, false);
  paint_pieces(canvas, scene);
}

void GlobePainter::paint_sample(const Canvas& canvas, const BoardSample& sample) const {
  IdVector<PlaceId, Colour> colours;
  for (const PlaceId id : geometry().places().ids())
    colours.push_back(sample_colour(sample, geometry(), id));
  const GlobeFrame frame(canvas, geometry());
  frame.paint_ground(colours);
  frame.paint_borders();
}

}  // namespace redoubt
