#include "client/ui/painters/star_field.hpp"

#include <array>

#include "common/layout/space_stacks.hpp"

namespace redoubt {
namespace {

constexpr Colour kInRange = rgb(0x0b1626);
constexpr Colour kRangeRim = rgb(0x2f6f8f);
constexpr Colour kUnexploredStar = rgb(0x8793ad);
constexpr std::array kStarlight{rgb(0xa9c4ff), rgb(0xdfe8ff), rgb(0xfff6e0),
                                rgb(0xffe9a8), rgb(0xffc98a), rgb(0xffa088)};
constexpr std::array kNebulaTints{std::pair(rgb(0x6a3fd0), rgb(0xd0489a)),
                                  std::pair(rgb(0x3050d0), rgb(0x9a50d8)),
                                  std::pair(rgb(0x8a38b0), rgb(0xe0705a))};

struct ShownStar {
  PlaceId id;
  ImVec2 at;
  const PlaceView* seen;  ///< Null if it is unexplored.
  bool is_owned() const { return seen != nullptr && seen->owner != kNobody; }
};

std::vector<ShownStar> stars_on_screen(const Canvas& canvas, const BoardGeometry& geometry,
                                       const View& view) {
  const Point margin = Point{60, 36} * (canvas.ui.scale() / canvas.camera.zoom());
  const Box visible = canvas.camera.visible();
  const auto ids = geometry.places_in({visible.low - margin, visible.high + margin});
  std::vector<ShownStar> stars;
  stars.reserve(ids.size());
  auto next = view.places.begin();
  for (const PlaceId id : ids) {
    if (next != view.places.end() && next->id < id)
      next = std::ranges::lower_bound(next, view.places.end(), id, {}, &PlaceView::id);
    const bool is_known = next != view.places.end() && next->id == id;
    stars.push_back({id, canvas.at(geometry.places()[id].centre), is_known ? &*next++ : nullptr});
  }
  return stars;
}

/// Draws many copies of one picture without a change of texture.
class SpriteBatch {
 public:
  SpriteBatch(const Canvas& canvas, std::string_view art)
      : list_(canvas.list), cell_(canvas.ui.find_art(art)) {
    list_.PushTextureID(canvas.ui.art_texture());
  }
  SpriteBatch(const SpriteBatch&) = delete;
  SpriteBatch& operator=(const SpriteBatch&) = delete;
  ~SpriteBatch() { list_.PopTextureID(); }

  void add(ImVec2 at, float radius, Colour colour) const {
    list_.PrimReserve(6, 4);
    list_.PrimRectUV(at - ImVec2(radius, radius), at + ImVec2(radius, radius), cell_->low,
                     cell_->high, colour);
  }

 private:
  ImDrawList& list_;
  const Rect* cell_;
};

/// The rims go first, so that the solid discs leave only the outline of their union.
void paint_range(const Canvas& canvas, std::span<const RangeDisc> discs) {
  const Box visible = canvas.camera.visible();
  std::vector<RangeDisc> shown;
  for (const RangeDisc& disc : discs) {
    if (visible.distance_to(disc.centre) > disc.radius) continue;
    if (length(visible.middle() - disc.centre) + length(visible.size()) / 2 < disc.radius)
      return canvas.list.AddRectFilled(canvas.at(visible.low), canvas.at(visible.high), kInRange);
    shown.push_back(disc);
  }
  const auto sides = [](float radius) {
    return static_cast<int>(std::clamp(5 * std::sqrt(radius), 12.0F, 160.0F));
  };
  for (const RangeDisc& disc : shown) {
    const float radius = canvas.pixels(disc.radius);
    canvas.list.AddCircle(canvas.at(disc.centre), radius + canvas.ui.scale(), kRangeRim,
                          sides(radius), 2 * canvas.ui.scale());
  }
  for (const RangeDisc& disc : shown) {
    const float radius = canvas.pixels(disc.radius);
    canvas.list.AddCircleFilled(canvas.at(disc.centre), radius, kInRange, sides(radius));
  }
}

void paint_starlight(const Canvas& canvas, std::span<const ShownStar> stars, float size,
                     bool is_any_known) {
  const SpriteBatch batch(canvas, "glows/star");
  for (const ShownStar& star : stars) {
    const std::uint32_t seed = 2 * index_of(star.id);
    const Colour light = kStarlight.at(static_cast<std::size_t>(scatter(seed) * kStarlight.size()));
    const float radius = size * static_cast<float>(0.8 + 0.4 * scatter(seed + 1));
    // With nothing to tell them from, as in a lobby, unexplored stars need not be dim.
    if (star.seen != nullptr || !is_any_known) {
      batch.add(star.at, radius, light);
    } else {
      batch.add(star.at, radius * 0.68F, faded(mix(kUnexploredStar, light, 0.2F), 0.8F));
    }
  }
}

/// To the left of each star, where no fleet stands.
void paint_star_marks(const Canvas& canvas, const Legend& legend, std::span<const ShownStar> stars,
                      float unit) {
  std::string art;
  for (const ShownStar& star : stars) {
    const Trait* trait = star.seen != nullptr ? star.seen->traits.find("mark") : nullptr;
    if (trait == nullptr) continue;
    const pb::Term& mark = entry_of(legend.catalogue().marks(), trait->number);
    const Colour tint = colour_of_mark(mark);
    const ImVec2 at = star.at + (star.is_owned() ? ImVec2(-1.55F, 0.4F) : ImVec2(-1.1F, 0)) * unit;
    if (!canvas.ui.draw_art(canvas.list, art.assign("marks/").append(mark.key()), at, 1.2F * unit,
                            tint))
      canvas.list.AddNgonFilled(at, 0.35F * unit, tint, 4);
  }
}

/// Which parts of the viewport are taken, in coarse cells.
class OccupancyGrid {
 public:
  explicit OccupancyGrid(const Canvas& canvas)
      : origin_(to_vec(canvas.camera.viewport().low)),
        cell_(canvas.ui.px(4)),
        columns_(static_cast<int>(canvas.camera.viewport().size().x / cell_) + 1),
        rows_(static_cast<int>(canvas.camera.viewport().size().y / cell_) + 1),
        taken_(static_cast<std::size_t>(columns_) * rows_) {}

  void take(const Rect& where) {
    for_rows(where, [](std::span<char> cells) { std::ranges::fill(cells, 1); });
  }

  bool take_if_free(const Rect& where) {
    bool is_free = true;
    for_rows(where, [&](std::span<char> cells) {
      is_free = is_free && std::ranges::count(cells, 1) == 0;
    });
    if (is_free) take(where);
    return is_free;
  }

 private:
  template <class Visit>
  void for_rows(const Rect& where, Visit visit) {
    const auto cell = [&](float pixels, int count) {
      return static_cast<std::size_t>(std::clamp(pixels / cell_, 0.0F, static_cast<float>(count)));
    };
    const ImVec2 low = where.low - origin_;
    const ImVec2 high = where.high - origin_ + ImVec2(cell_, cell_) * 0.5F;
    const std::size_t first = cell(low.x, columns_);
    for (std::size_t row = cell(low.y, rows_); row < cell(high.y, rows_); ++row)
      visit(std::span(taken_).subspan(row * columns_ + first, cell(high.x, columns_) - first));
  }

  ImVec2 origin_;
  float cell_;
  int columns_;
  int rows_;
  std::vector<char> taken_;
};

Rect square_round(ImVec2 at, float reach) {
  return {at - ImVec2(reach, reach), at + ImVec2(reach, reach)};
}

}  // namespace

std::vector<RangeDisc> range_discs(const BoardGeometry& geometry, const View& view) {
  std::vector<RangeDisc> discs;
  for (const PlaceView& place : view.places) {
    const Trait* range = place.traits.find("range");
    if (range == nullptr || range->number <= 0 || !geometry.places().has(place.id)) continue;
    discs.push_back({geometry.places()[place.id].centre, static_cast<double>(range->number)});
  }
  return discs;
}

float star_unit(const Ui& ui, const BoardGeometry& geometry, const Camera& camera) {
  return std::clamp(static_cast<float>(0.8 * geometry.piece_radius() * camera.zoom()),
                    5.0F * ui.scale(), 14 * ui.scale());
}

void paint_space(const Canvas& canvas, const BoardGeometry& geometry,
                 std::span<const RangeDisc> range) {
  const Box& viewport = canvas.camera.viewport();
  canvas.list.AddRectFilled(to_vec(viewport.low), to_vec(viewport.high), kSpace);
  paint_range(canvas, range);
  const Box visible = canvas.camera.visible();
  const SpriteBatch batch(canvas, "glows/cloud");
  for (const StarLayout::Puff& puff : geometry.stars()->puffs()) {
    if (!Box::around(puff.at, puff.radius).meets(visible)) continue;
    const auto [cool, warm] = kNebulaTints.at(puff.nebula % kNebulaTints.size());
    const auto shade = static_cast<float>(puff.shade);
    batch.add(canvas.at(puff.at), canvas.pixels(puff.radius),
              faded(mix(cool, warm, shade * shade), 0.17F));
  }
}

void paint_stars(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                 const View& view) {
  Ui& ui = canvas.ui;
  auto stars = stars_on_screen(canvas, geometry, view);
  const float apart = canvas.pixels(geometry.stars()->spacing()) / ui.scale();
  const float unit = star_unit(ui, geometry, canvas.camera);
  paint_starlight(canvas, stars, std::clamp(1.9F * std::sqrt(apart), 3.0F, 24.0F) * ui.scale(),
                  !view.places.empty());
  if (unit >= ui.px(6)) paint_star_marks(canvas, legend, stars, unit);

  std::erase_if(stars, [](const ShownStar& star) { return !star.is_owned(); });
  const float ring = kStarRing * unit;
  for (const ShownStar& star : stars) {
    // A dark colour needs lifting to show on black.
    const Colour colour = mix(legend.colour(star.seen->owner), theme::kWhite, 0.15F);
    canvas.list.AddCircle(star.at, ring,
                          faded(colour, star.seen->sight == Sight::kInSight ? 1 : 0.65F), 0,
                          std::max(1.5F * ui.scale(), unit * 0.2F));
  }
  if (unit < ui.px(6)) return;
  for (const ShownStar& star : stars) {
    draw_emblem(ui, canvas.list, legend.side(star.seen->owner),
                star.at - ImVec2(1.0F, 0.75F) * ring, std::max(4.5F * ui.scale(), unit * 0.5F));
  }
}

void paint_star_names(const Canvas& canvas, const BoardGeometry& geometry, const Legend& legend,
                      const View& view, const PieceSprites& sprites) {
  Ui& ui = canvas.ui;
  const float apart = canvas.pixels(geometry.stars()->spacing());
  if (apart < ui.px(20)) return;
  const float unit = star_unit(ui, geometry, canvas.camera);
  const auto stars = stars_on_screen(canvas, geometry, view);
  OccupancyGrid room(canvas);
  const auto write = [&](const ShownStar& star, Type type, Colour colour, float drop) {
    const Trait* name = star.seen != nullptr ? star.seen->traits.find("name") : nullptr;
    if (name == nullptr || name->text.empty()) return;
    const Font& font = *ui.fonts().font(type);
    const ImVec2 size = text_size(font, name->text);
    const ImVec2 at = star.at + ImVec2(-size.x / 2, drop);
    if (!room.take_if_free({at + ui.px(-2, 4), at + size + ui.px(2, -1)})) return;
    canvas.list.AddRectFilled(at + ui.px(-3, 1), at + size + ui.px(3, 0), faded(kSpace, 0.7F),
                              ui.px(4));
    draw_text(canvas.list, font, at, colour, name->text);
  };
  for (const ShownStar& star : stars) {
    if (!star.is_owned()) continue;
    write(star, Type::kLabel, mix(legend.colour(star.seen->owner), theme::kWhite, 0.6F),
          unit + ui.px(1));
  }
  if (apart < ui.px(32)) return;
  for (const PieceSprite* sprite : sprites.within(canvas.camera.visible()))
    room.take(square_round(canvas.at(sprite->spot.at), unit * 0.8F));
  for (const ShownStar& star : stars) room.take(square_round(star.at, ui.px(2)));
  for (const ShownStar& star : stars) {
    if (!star.is_owned()) write(star, Type::kSmall, theme::kMuted, unit * 0.7F);
  }
}

}  // namespace redoubt
