#include "client/ui/match/token_painter.hpp"

#include <map>

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr float kRememberedOpacity = 0.55F;
constexpr Colour kPlannedRim = rgb(0x2fbf71);

// Radii in pixels at scale 1. Below the first a token is a dot, and below the second it has only
// its face and its emblem.
constexpr float kLeastForFace = 4.5F;
constexpr float kLeastForTraits = 8;
constexpr float kLeastForLoneEmblem = 6.5F;  ///< On less, it would hide the only face there is.

bool is_memory(const ScreenToken& token) { return token.piece.seen_round != 0; }

float share_of(const Trait& percentage) {
  return static_cast<float>(std::clamp<std::int64_t>(percentage.number, 0, 100)) / 100;
}

void paint_dot(const Canvas& canvas, const Legend& legend, const ScreenToken& token) {
  const float half = std::max(token.radius, 1.5F * canvas.ui.scale());
  const auto blot = [&](float reach, Colour colour) {
    if (!legend.kind(token.piece.kind).structure())
      return canvas.list.AddNgonFilled(token.centre, reach, colour, 8);
    canvas.list.AddRectFilled(token.centre - ImVec2(reach, reach),
                              token.centre + ImVec2(reach, reach), colour);
  };
  blot(half + canvas.ui.scale(), token.is_selected ? theme::kAccent : theme::kInk);
  blot(half, faded(legend.colour(token.piece.owner), is_memory(token) ? kRememberedOpacity : 1));
}

void paint_body(const Canvas& canvas, const Legend& legend, const ScreenToken& token) {
  const PieceView& piece = token.piece;
  if (token.is_ready || token.is_planned) {
    legend.draw_plate(canvas.list, piece.kind, token.centre,
                      token.radius + 1.5F * canvas.ui.scale(),
                      token.is_ready ? theme::kWhite : kPlannedRim);
  }
  const Colour colour = legend.colour(piece.owner);
  const float opacity = is_memory(token) ? kRememberedOpacity : 1;
  const float inner = token.radius - std::max(1.0F, token.radius * 0.09F);
  legend.draw_plate(canvas.list, piece.kind, token.centre, token.radius,
                    faded(mix(colour, theme::kInk, 0.7F), opacity));
  const Trait* progress = piece.traits.find("progress");
  if (progress == nullptr)
    return legend.draw_plate(canvas.list, piece.kind, token.centre, inner, faded(colour, opacity));

  // A site is grey, and fills with its colour from the ground up.
  const Colour grey = ink_on(colour) == theme::kInk ? theme::kMuted : theme::kFog;
  legend.draw_plate(canvas.list, piece.kind, token.centre, inner,
                    faded(mix(colour, grey, 0.85F), opacity));
  canvas.list.PushClipRect(token.centre + ImVec2(-inner, inner * (1 - 2 * share_of(*progress))),
                           token.centre + ImVec2(inner, inner), true);
  legend.draw_plate(canvas.list, piece.kind, token.centre, inner, faded(colour, opacity));
  canvas.list.PopClipRect();
}

/// Yellow and black, as a building site is fenced.
void paint_site_tape(const Canvas& canvas, const ScreenToken& token) {
  constexpr int kStripes = 7;
  const ImVec2 low = token.centre + ImVec2(-0.92F, -1.0F) * token.radius;
  const ImVec2 stripe = ImVec2(1.84F / kStripes, 0.26F) * token.radius;
  for (int number = 0; number < kStripes; ++number) {
    const ImVec2 at = low + ImVec2(stripe.x * static_cast<float>(number), 0);
    canvas.list.AddRectFilled(at, at + stripe, number % 2 == 0 ? rgb(0xffd23f) : theme::kInk);
  }
}

void paint_gauge(const Canvas& canvas, const ScreenToken& token, float share, Colour colour) {
  const float height =
      std::clamp(std::round(token.radius * 0.2F), canvas.ui.px(2), canvas.ui.px(6));
  const ImVec2 corner = token.centre + ImVec2(-0.9F, 0.98F) * token.radius;
  const ImVec2 low{std::round(corner.x), std::round(corner.y)};
  const float width = std::round(1.4F * token.radius);
  canvas.list.AddRectFilled(low - ImVec2(1, 1), low + ImVec2(width + 1, height + 1), theme::kInk);
  canvas.list.AddRectFilled(low, low + ImVec2(width * share, height), colour);
}

void paint_roundel(const Canvas& canvas, ImVec2 at, float radius, Colour colour) {
  canvas.list.AddCircleFilled(at, radius + 0.8F * canvas.ui.scale(), theme::kInk);
  canvas.list.AddCircleFilled(at, radius, colour);
}

void paint_piece_traits(const Canvas& canvas, const ScreenToken& token) {
  Ui& ui = canvas.ui;
  const Traits& traits = token.piece.traits;
  const Trait* health = traits.find("health");
  if (const Trait* progress = traits.find("progress")) {
    paint_site_tape(canvas, token);
    paint_gauge(canvas, token, share_of(*progress), rgb(0xffd23f));
  } else if (health != nullptr && health->number < 100) {
    const Colour hurt = health->number > 33 ? theme::kAccent : rgb(0xff5040);
    paint_gauge(canvas, token, share_of(*health), health->number > 66 ? theme::kGood : hurt);
  }
  if (traits.find("alert") != nullptr) {
    const ImVec2 at = token.centre + ImVec2(-0.85F, -0.75F) * token.radius;
    const float radius = std::max(ui.px(5), token.radius * 0.4F);
    paint_roundel(canvas, at, radius, theme::kAttack);
    ui.draw_art(canvas.list, "icons/warning", at - ImVec2(0, radius * 0.1F), radius * 1.5F,
                theme::kWhite);
  }
  if (const Trait* badge = traits.find("badge")) {
    draw_pill(ui, canvas.list, token.centre + ImVec2(-0.95F, 0.4F) * token.radius,
              std::to_string(badge->number), theme::kPaper,
              ui.fonts().bold_within(std::clamp(token.radius * 0.6F, ui.px(10), ui.px(16))));
  }
}

void paint_tick(const Canvas& canvas, const ScreenToken& token) {
  const ImVec2 at = token.centre + ImVec2(token.radius, -token.radius) * 0.7F;
  const float radius = std::max(3.4F * canvas.ui.scale(), token.radius * 0.28F);
  paint_roundel(canvas, at, radius, theme::kGood);
  canvas.ui.draw_art(canvas.list, "icons/check", at, radius * 1.6F, theme::kInk);
}

/// Each side's emblem, and the age of a memory, go on one token of each group, or on all when the
/// tokens are large.
void paint_emblems(const Canvas& canvas, const Legend& legend,
                   const std::vector<const ScreenToken*>& tokens) {
  Ui& ui = canvas.ui;
  std::map<std::pair<PlaceId, Seat>, std::pair<const ScreenToken*, int>> groups;
  for (const ScreenToken* token : tokens) {
    auto& [corner, count] = groups[{token->piece.place, token->piece.owner}];
    ++count;
    if (corner == nullptr ||
        token->centre.x + token->centre.y > corner->centre.x + corner->centre.y)
      corner = token;
  }
  for (const ScreenToken* token : tokens) {
    const PieceView& piece = token->piece;
    const auto [corner, count] = groups[{piece.place, piece.owner}];
    const bool is_corner = corner == token;
    if (count == 1 && token->radius < kLeastForLoneEmblem * ui.scale()) continue;
    const ImVec2 at = token->centre + ImVec2(token->radius, token->radius) * 0.74F;
    // What is built stays put, so its owner matters more than the age of the memory.
    if (is_memory(*token) && !legend.kind(piece.kind).structure()) {
      if (!is_corner) continue;
      draw_pill(ui, canvas.list, at + ui.px(4, 2), fmt::format("R{}", piece.seen_round),
                theme::kRaised,
                ui.fonts().bold_within(std::clamp(token->radius * 0.7F, ui.px(10), ui.px(16))));
    } else if (piece.owner != kNobody && (is_corner || token->radius > ui.px(15))) {
      const float radius = std::max(4.2F * ui.scale(), token->radius * 0.3F);
      canvas.list.AddCircleFilled(at, radius + 0.8F * ui.scale(), theme::kInk);
      draw_emblem(ui, canvas.list, legend.side(piece.owner), at, radius);
    }
  }
}

}  // namespace

std::vector<ScreenToken> tokens_on_screen(const Canvas& canvas, const Tokens& tokens) {
  const auto visible = tokens.within(canvas.camera.visible());
  std::vector<ScreenToken> shown;
  shown.reserve(visible.size());
  for (const Token* token : visible)
    shown.push_back({token->piece, canvas.at(token->spot.at), canvas.pixels(token->spot.radius)});
  return shown;
}

void paint_tokens(const Canvas& canvas, const Legend& legend, std::span<const ScreenToken> tokens) {
  const float scale = canvas.ui.scale();
  std::vector<const ScreenToken*> large;
  for (const ScreenToken& token : tokens) {
    if (token.radius < kLeastForFace * scale) {
      paint_dot(canvas, legend, token);
      continue;
    }
    large.push_back(&token);
    if (!token.is_selected) continue;
    for (const auto& [rim, colour] : {std::pair(4.0F, theme::kInk), {3.0F, theme::kAccent}})
      legend.draw_plate(canvas.list, token.piece.kind, token.centre, token.radius + rim * scale,
                        colour);
  }
  // All bodies, then all faces, so that the texture changes once.
  for (const ScreenToken* token : large) paint_body(canvas, legend, *token);
  for (const ScreenToken* token : large) {
    legend.draw_face(canvas.ui, canvas.list, token->piece.kind, token->piece.owner, token->centre,
                     token->radius, is_memory(*token) ? 0.75F : 1);
  }
  for (const ScreenToken* token : large) {
    if (token->radius >= kLeastForTraits * scale) paint_piece_traits(canvas, *token);
    if (token->is_planned && token->radius >= canvas.ui.px(12)) paint_tick(canvas, *token);
  }
  paint_emblems(canvas, legend, large);
}

}  // namespace redoubt
