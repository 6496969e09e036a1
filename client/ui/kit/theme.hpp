// The client's colours, and arithmetic on them.
#pragma once

#include <cstdint>
#include <string_view>

#include <imgui.h>

namespace redoubt {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) {
  return IM_COL32(hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF, 0xFF);
}

namespace theme {

inline constexpr Colour kBackdrop = rgb(0x141a23);
inline constexpr Colour kPanel = rgb(0x1d2531);
inline constexpr Colour kRaised = rgb(0x2a3545);
inline constexpr Colour kLine = rgb(0x38465a);
inline constexpr Colour kText = rgb(0xeef1f5);
inline constexpr Colour kMuted = rgb(0x9aa7b9);
inline constexpr Colour kAccent = rgb(0xf4a93d);
inline constexpr Colour kGood = rgb(0x7fd1a0);
inline constexpr Colour kDanger = rgb(0xff8577);
inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kInk = rgb(0x1b2029);  ///< For what is drawn on light colours.

inline constexpr Colour kSea = rgb(0x3f6f91);
inline constexpr Colour kForeignLand = rgb(0x7f929b);
inline constexpr Colour kPaper = rgb(0xfdfbf2);
inline constexpr Colour kFog = rgb(0x4c5563);
inline constexpr Colour kAttack = rgb(0xd92d20);

}  // namespace theme

/// From `from` at 0 to `to` at 1.
Colour mix(Colour from, Colour to, float share);

Colour faded(Colour colour, float opacity);

/// White or ink, whichever reads better on the colour.
Colour ink_on(Colour background);

/// "#rrggbb", or grey for anything else.
Colour parse_colour(std::string_view text);

/// Sets the current ImGui context's style.
void apply_theme(float scale, bool is_touch);

}  // namespace redoubt
