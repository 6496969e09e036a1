#include "client/ui/painters/sprite_painter.hpp"

#include <map>

#include <fmt/core.h>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {
namespace {

constexpr float kRememberedOpacity = 0.55F;
constexpr Colour kPlannedRim = rgb(0x2fbf71);

// Radii in pixels at scale 1. Below the first a sprite is a dot, and below the second it has only
// its face and its emblem.
constexpr float kLeastForFace = 4.5F;
constexpr float kLeastForTraits = 8;
constexpr float kLeastForLoneEmblem = 6.5F;  ///< On less, it would hide the only face there is.

bool is_memory(const ScreenSprite& sprite) { return sprite.piece.seen_round != 0; }

float share_of(const Trait& percentage) {
  return static_cast<float>(std::clamp<std::int64_t>(percentage.number, 0, 100)) / 100;
}

void paint_dot(const Canvas& canvas, const Legend& legend, const ScreenSprite& sprite) {
  const float half = std::max(sprite.radius, 1.5F * canvas.ui.scale());
  const auto blot = [&](float reach, Colour colour) {
    if (!legend.kind(sprite.piece.kind).structure())
      return canvas.list.AddNgonFilled(sprite.centre, reach, colour, 8);
    canvas.list.AddRectFilled(sprite.centre - ImVec2(reach, reach),
                              sprite.centre + ImVec2(reach, reach), colour);
  };
  blot(half + canvas.ui.scale(), sprite.is_selected ? theme::kAccent : theme::kInk);
  blot(half, faded(legend.colour(sprite.piece.owner), is_memory(sprite) ? kRememberedOpacity : 1));
}

void paint_body(const Canvas& canvas, const Legend& legend, const ScreenSprite& sprite) {
  const PieceView& piece = sprite.piece;
  const bool can_act = sprite.is_ready && piece.traits.find("spent") == nullptr;
  const Colour colour = legend.colour(piece.owner);
  if (sprite.total > 0) {
    legend.draw_plate(canvas.list, piece.kind, sprite.centre + ImVec2(0.3F, -0.3F) * sprite.radius,
                      sprite.radius, mix(colour, theme::kInk, 0.35F));
  }
  if (can_act || sprite.is_planned) {
    legend.draw_plate(canvas.list, piece.kind, sprite.centre,
                      sprite.radius + 1.5F * canvas.ui.scale(),
                      can_act ? theme::kWhite : kPlannedRim);
  }
  const float opacity = is_memory(sprite) ? kRememberedOpacity : 1;
  const float inner = sprite.radius - std::max(1.0F, sprite.radius * 0.09F);
  legend.draw_plate(canvas.list, piece.kind, sprite.centre, sprite.radius,
                    faded(mix(colour, theme::kInk, 0.7F), opacity));
  const Trait* progress = piece.traits.find("progress");
  if (progress == nullptr)
    return legend.draw_plate(canvas.list, piece.kind, sprite.centre, inner, faded(colour, opacity));

  // A site is grey, and fills with its colour from the ground up.
  const Colour grey = ink_on(colour) == theme::kInk ? theme::kMuted : theme::kFog;
  legend.draw_plate(canvas.list, piece.kind, sprite.centre, inner,
                    faded(mix(colour, grey, 0.85F), opacity));
  canvas.list.PushClipRect(sprite.centre + ImVec2(-inner, inner * (1 - 2 * share_of(*progress))),
                           sprite.centre + ImVec2(inner, inner), true);
  legend.draw_plate(canvas.list, piece.kind, sprite.centre, inner, faded(colour, opacity));
  canvas.list.PopClipRect();
}

/// Yellow and black, as a building site is fenced.
void paint_site_tape(const Canvas& canvas, const ScreenSprite& sprite) {
  constexpr int kStripes = 7;
  const ImVec2 low = sprite.centre + ImVec2(-0.92F, -1.0F) * sprite.radius;
  const ImVec2 stripe = ImVec2(1.84F / kStripes, 0.26F) * sprite.radius;
  for (int number = 0; number < kStripes; ++number) {
    const ImVec2 at = low + ImVec2(stripe.x * static_cast<float>(number), 0);
    canvas.list.AddRectFilled(at, at + stripe, number % 2 == 0 ? rgb(0xffd23f) : theme::kInk);
  }
}

void paint_gauge(const Canvas& canvas, const ScreenSprite& sprite, float share, Colour colour) {
  const float height =
      std::clamp(std::round(sprite.radius * 0.2F), canvas.ui.px(2), canvas.ui.px(6));
  const ImVec2 corner = sprite.centre + ImVec2(-0.9F, 0.98F) * sprite.radius;
  const ImVec2 low{std::round(corner.x), std::round(corner.y)};
  const float width = std::round(1.4F * sprite.radius);
  canvas.list.AddRectFilled(low - ImVec2(1, 1), low + ImVec2(width + 1, height + 1), theme::kInk);
  canvas.list.AddRectFilled(low, low + ImVec2(width * share, height), colour);
}

void paint_roundel(const Canvas& canvas, ImVec2 at, float radius, Colour colour) {
  canvas.list.AddCircleFilled(at, radius + 0.8F * canvas.ui.scale(), theme::kInk);
  canvas.list.AddCircleFilled(at, radius, colour);
}

void paint_rank(const Canvas& canvas, const ScreenSprite& sprite, std::int64_t rank) {
  const float half = std::max(canvas.ui.px(3), sprite.radius * 0.26F);
  ImVec2 tip = sprite.centre + ImVec2(-0.9F, 0.42F) * sprite.radius;
  for (std::int64_t count = std::min<std::int64_t>(rank, 4); count > 0; --count) {
    const std::array corners{tip + ImVec2(-half, half * 0.7F), tip,
                             tip + ImVec2(half, half * 0.7F)};
    canvas.list.AddPolyline(corners.data(), 3, theme::kInk, 0, half * 0.55F + 2);
    canvas.list.AddPolyline(corners.data(), 3, rgb(0xffd23f), 0, half * 0.55F);
    tip.y -= half;
  }
}

void paint_garrison(const Canvas& canvas, const ScreenSprite& sprite, std::int64_t strength) {
  Ui& ui = canvas.ui;
  const Font& font =
      *ui.fonts().bold_within(std::clamp(sprite.radius * 0.6F, ui.px(10), ui.px(16)));
  const ImVec2 at = sprite.centre + ImVec2(-0.95F, 0.45F) * sprite.radius;
  ui.draw_art(canvas.list, "icons/shield", at, font.size() * 1.75F + ui.px(3), theme::kPaper);
  ui.draw_art(canvas.list, "icons/shield", at, font.size() * 1.75F, theme::kInk);
  draw_text(canvas.list, font, at - ui.px(0, 1), theme::kWhite, std::to_string(strength),
            {0.5F, 0.5F});
}

void paint_morale(const Canvas& canvas, const ScreenSprite& sprite, std::int64_t level) {
  constexpr std::array<std::pair<const char*, Colour>, 3> kLooks{{{"icons/down", rgb(0xffd23f)},
                                                                  {"icons/back", rgb(0xff9040)},
                                                                  {"pieces/flag", theme::kWhite}}};
  const auto [art, colour] =
      kLooks[static_cast<std::size_t>(std::clamp<std::int64_t>(level, 1, 3) - 1)];
  const ImVec2 at = sprite.centre - ImVec2(0, 1.05F * sprite.radius);
  const float half = std::max(canvas.ui.px(5), sprite.radius * 0.36F);
  canvas.list.AddRectFilled(at - ImVec2(half + 1, half + 1), at + ImVec2(half + 1, half + 1),
                            theme::kInk, 2);
  canvas.list.AddRectFilled(at - ImVec2(half, half), at + ImVec2(half, half), colour, 2);
  canvas.ui.draw_art(canvas.list, art, at, half * 1.9F, theme::kInk);
}

void paint_piece_traits(const Canvas& canvas, const Legend& legend, const ScreenSprite& sprite) {
  Ui& ui = canvas.ui;
  const Traits& traits = sprite.piece.traits;
  const Trait* health = traits.find("health");
  if (const Trait* progress = traits.find("progress")) {
    paint_site_tape(canvas, sprite);
    paint_gauge(canvas, sprite, share_of(*progress), rgb(0xffd23f));
  } else if (health != nullptr && health->number < 100) {
    const Colour hurt = health->number > 33 ? theme::kAccent : rgb(0xff5040);
    paint_gauge(canvas, sprite, share_of(*health), health->number > 66 ? theme::kGood : hurt);
  }
  if (traits.find("alert") != nullptr) {
    const ImVec2 at = sprite.centre + ImVec2(-0.85F, -0.75F) * sprite.radius;
    const float radius = std::max(ui.px(5), sprite.radius * 0.4F);
    paint_roundel(canvas, at, radius, theme::kAttack);
    ui.draw_art(canvas.list, "icons/warning", at - ImVec2(0, radius * 0.1F), radius * 1.5F,
                theme::kWhite);
  }
  if (const Trait* morale = traits.find("morale")) paint_morale(canvas, sprite, morale->number);
  if (const Trait* mark = traits.find("mark")) {
    const ImVec2 at = sprite.centre + ImVec2(sprite.radius, -0.05F * sprite.radius);
    const float radius = std::max(ui.px(5), sprite.radius * 0.38F);
    paint_roundel(canvas, at, radius, theme::kPaper);
    ui.draw_art(canvas.list, "marks/" + entry_of(legend.catalogue().marks(), mark->number).key(),
                at, radius * 1.6F, theme::kInk);
  }
  if (const Trait* rank = traits.find("rank")) {
    paint_rank(canvas, sprite, rank->number);
  } else if (const Trait* garrison = traits.find("garrison")) {
    paint_garrison(canvas, sprite, garrison->number);
  } else if (const Trait* badge = traits.find("badge"); badge != nullptr || sprite.total > 0) {
    draw_pill(ui, canvas.list, sprite.centre + ImVec2(-0.95F, 0.4F) * sprite.radius,
              std::to_string(sprite.total > 0 ? sprite.total : badge->number), theme::kPaper,
              ui.fonts().bold_within(std::clamp(sprite.radius * 0.6F, ui.px(10), ui.px(16))));
  }
}

void paint_count(const Canvas& canvas, const ScreenSprite& sprite) {
  Ui& ui = canvas.ui;
  const bool is_partly_selected = sprite.selected > 0 && sprite.selected < sprite.count;
  const std::string words = is_partly_selected ? fmt::format("{}/{}", sprite.selected, sprite.count)
                                               : std::to_string(sprite.count);
  const Font& font =
      *ui.fonts().bold_within(std::clamp(sprite.radius * 0.9F, ui.px(10), ui.px(18)));
  const ImVec2 half{std::max(text_size(font, words).x / 2 + ui.px(1), font.size() * 0.42F),
                    font.size() * 0.46F};
  // It stands mostly outside the disc, so that the face still shows.
  const ImVec2 at = sprite.centre + ImVec2(-0.62F, -0.62F) * sprite.radius - half * 0.45F;
  canvas.list.AddRectFilled(at - half, at + half, theme::kInk, half.y);
  draw_text(canvas.list, font, at, sprite.is_selected ? theme::kAccent : theme::kWhite, words,
            {0.5F, 0.5F});
}

void paint_tick(const Canvas& canvas, const ScreenSprite& sprite) {
  const ImVec2 at = sprite.centre + ImVec2(sprite.radius, -sprite.radius) * 0.7F;
  const float radius = std::max(3.4F * canvas.ui.scale(), sprite.radius * 0.28F);
  paint_roundel(canvas, at, radius, theme::kGood);
  canvas.ui.draw_art(canvas.list, "icons/check", at, radius * 1.6F, theme::kInk);
}

/// Each side's emblem, and the age of a memory, go on one sprite of each group, or on all when the
/// sprites are large.
void paint_emblems(const Canvas& canvas, const Legend& legend,
                   const std::vector<const ScreenSprite*>& sprites) {
  Ui& ui = canvas.ui;
  std::map<std::pair<PlaceId, Seat>, std::pair<const ScreenSprite*, int>> groups;
  for (const ScreenSprite* sprite : sprites) {
    auto& [corner, count] = groups[{sprite->piece.place, sprite->piece.owner}];
    ++count;
    if (corner == nullptr ||
        sprite->centre.x + sprite->centre.y > corner->centre.x + corner->centre.y)
      corner = sprite;
  }
  for (const ScreenSprite* sprite : sprites) {
    const PieceView& piece = sprite->piece;
    const auto [corner, count] = groups[{piece.place, piece.owner}];
    const bool is_corner = corner == sprite;
    if (count == 1 && sprite->radius < kLeastForLoneEmblem * ui.scale()) continue;
    const ImVec2 at = sprite->centre + ImVec2(sprite->radius, sprite->radius) * 0.74F;
    // What is built stays put, so its owner matters more than the age of the memory.
    if (is_memory(*sprite) && !legend.kind(piece.kind).structure()) {
      if (!is_corner) continue;
      draw_pill(ui, canvas.list, at + ui.px(4, 2), fmt::format("R{}", piece.seen_round),
                theme::kRaised,
                ui.fonts().bold_within(std::clamp(sprite->radius * 0.7F, ui.px(10), ui.px(16))));
    } else if (piece.owner != kNobody && (is_corner || sprite->radius > ui.px(15))) {
      const float radius = std::max(4.2F * ui.scale(), sprite->radius * 0.3F);
      canvas.list.AddCircleFilled(at, radius + 0.8F * ui.scale(), theme::kInk);
      draw_emblem(ui, canvas.list, legend.side(piece.owner), at, radius);
    }
  }
}

}  // namespace

std::vector<ScreenSprite> sprites_on_screen(const Canvas& canvas, const PieceSprites& sprites) {
  const auto visible = sprites.within(canvas.camera.visible());
  std::vector<ScreenSprite> shown;
  shown.reserve(visible.size());
  std::vector<const PieceView*> covered;
  for (const PieceSprite* sprite : visible) {
    if (canvas.camera.is_globe() && !canvas.camera.shows(sprite->spot.at)) continue;
    const PieceSprite* top = sprites.find(sprites.layout().first_of_stack(sprite->piece.id));
    if (top != sprite && sprite->spot == sprite->goal && top->spot == sprite->spot) {
      covered.push_back(&sprite->piece);
      continue;
    }
    // Tiles are narrower near a globe's rim.
    const double radius =
        sprite->spot.radius * std::sqrt(canvas.camera.squareness(sprite->spot.at));
    shown.push_back({sprite->piece, canvas.at(sprite->spot.at), canvas.pixels(radius)});
  }
  for (const PieceView* piece : covered) {
    const PieceId first = sprites.layout().first_of_stack(piece->id);
    const auto top = std::ranges::lower_bound(
        shown, first, {}, [](const ScreenSprite& each) { return each.piece.id; });
    if (top == shown.end() || top->piece.id != first) continue;
    ++top->count;
    if (sprites.layout().mixes_stacks())
      top->total = (top->total > 0 ? top->total : count_of(top->piece)) + count_of(*piece);
  }
  return shown;
}

void paint_sprites(const Canvas& canvas, const Legend& legend,
                   std::span<const ScreenSprite> sprites) {
  const float scale = canvas.ui.scale();
  std::vector<const ScreenSprite*> large;
  for (const ScreenSprite& sprite : sprites) {
    if (sprite.radius < kLeastForFace * scale) {
      paint_dot(canvas, legend, sprite);
      continue;
    }
    large.push_back(&sprite);
    if (!sprite.is_selected) continue;
    for (const auto& [rim, colour] : {std::pair(4.0F, theme::kInk), {3.0F, theme::kAccent}})
      legend.draw_plate(canvas.list, sprite.piece.kind, sprite.centre, sprite.radius + rim * scale,
                        colour);
  }
  // All bodies, then all faces, so that the texture changes once.
  for (const ScreenSprite* sprite : large) paint_body(canvas, legend, *sprite);
  for (const ScreenSprite* sprite : large) {
    legend.draw_face(canvas.ui, canvas.list, sprite->piece.kind, sprite->piece.owner,
                     sprite->centre, sprite->radius, is_memory(*sprite) ? 0.75F : 1);
  }
  for (const ScreenSprite* sprite : large) {
    if (sprite->radius >= kLeastForTraits * scale) paint_piece_traits(canvas, legend, *sprite);
    if (sprite->is_planned && sprite->radius >= canvas.ui.px(12)) paint_tick(canvas, *sprite);
  }
  paint_emblems(canvas, legend, large);
  for (const ScreenSprite* sprite : large) {
    if (sprite->count > 1 && (sprite->total == 0 || sprite->is_selected))
      paint_count(canvas, *sprite);
  }
}

}  // namespace redoubt
