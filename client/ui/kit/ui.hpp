// What every screen draws with: the ImGui context, fonts, artwork, scale, and this frame's keys.
// It needs no window, so screens can be drawn in tests and benchmarks.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <SFML/Window/Keyboard.hpp>

#include "client/ui/kit/fonts.hpp"
#include "client/ui/kit/theme.hpp"

namespace redoubt {

using Key = sf::Keyboard::Key;

struct KeyPress {
  Key key{};
  bool control = false;
  bool shift = false;
  bool operator==(const KeyPress&) const = default;
};

struct Rect {
  ImVec2 low;
  ImVec2 high;
  ImVec2 size() const { return {high.x - low.x, high.y - low.y}; }
  ImVec2 middle() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
};

/// White pixels with the artwork in their alpha.
struct ArtSheet {
  int side = 0;
  std::vector<Colour> pixels;
  std::map<std::string, Rect, std::less<>> cells;  ///< In texture coordinates.
};

class Ui {
 public:
  explicit Ui(float scale);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  /// Returns whether the font atlas was baked anew.
  bool begin_frame(ImVec2 window, double seconds, std::vector<KeyPress> keys = {});
  ImDrawData& end_frame();

  float scale() const { return scale_; }
  /// From the next frame.
  void set_scale(float scale);
  /// Window pixels for a length at scale 1.
  float px(float length) const;
  ImVec2 px(float x, float y) const { return {px(x), px(y)}; }
  ImVec2 window() const { return ImGui::GetIO().DisplaySize; }
  double now() const { return now_; }

  Fonts& fonts() { return fonts_; }
  const ArtSheet& art() const { return art_; }

  /// Draws a picture of data/art, such as "icons/undo". Returns false if there is none.
  bool draw_art(ImDrawList& list, std::string_view name, ImVec2 centre, float size,
                Colour colour) const;

  /// For drawing many at once: a picture's cell, or null, and the texture that it is in.
  const Rect* find_art(std::string_view name) const;
  ImTextureID art_texture() const { return context_; }

  /// True once for each press, and never while text is being typed.
  bool pressed(Key key, bool control = false, bool shift = false);

  /// Nothing is drawn while nothing changes, so whatever changes the picture must call one of
  /// these.
  void redraw() { frames_owed_ = kFramesToSettle; }
  void redraw_in(double seconds);
  bool needs_frame(double seconds) const;

  /// Asks the desktop to flash the window, unless the player is looking at it.
  void call_attention() { attention_ = true; }
  bool take_attention();

  /// Landmarks say what is on screen and where, for programs that drive the client.
  void keep_landmarks() { landmarks_.emplace(); }
  bool keeps_landmarks() const { return landmarks_.has_value(); }
  void mark(std::string_view kind, std::string_view name, const Rect& where);
  /// A line for each: x, y, width, height and "KIND:NAME", with tabs between.
  const std::string& landmarks() const { return *landmarks_; }

 private:
  /// ImGui sizes a new window on one frame and places it on the next.
  static constexpr int kFramesToSettle = 3;

  ImGuiContext* context_;
  Fonts fonts_;
  ArtSheet art_;
  float scale_;
  float next_scale_;
  double now_ = 0;
  std::vector<KeyPress> keys_;
  int frames_owed_ = kFramesToSettle;
  std::optional<double> alarm_;
  bool attention_ = false;
  std::optional<std::string> landmarks_;
};

}  // namespace redoubt
