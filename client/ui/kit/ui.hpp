// What every screen draws with: the ImGui context, fonts, artwork, scale, and this frame's keys.
// It needs no window, so screens can be drawn in tests and benchmarks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/ui/kit/art_sheet.hpp"
#include "client/ui/kit/fonts.hpp"
#include "client/ui/kit/theme.hpp"

namespace redoubt {

class Ui {
 public:
  /// The platform must outlive it.
  Ui(Platform& platform, float scale);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  void begin_frame(ImVec2 window, double seconds, std::vector<KeyPress> keys = {});
  ImDrawData& end_frame();

  float scale() const { return scale_; }
  /// From the next frame.
  void set_scale(float scale);
  /// Window pixels for a length at scale 1.
  float px(float length) const;
  ImVec2 px(float x, float y) const { return {px(x), px(y)}; }
  ImVec2 window() const { return ImGui::GetIO().DisplaySize; }
  double now() const { return now_; }

  Platform& platform() { return platform_; }
  Fonts& fonts() { return fonts_; }
  const ArtSheet& art() const { return art_; }
  /// From the next frame, pictures are this game's own wherever it has one.
  void use_pictures(const pb::Catalogue& catalogue, const ArtSheet::FindPicture& find_picture);

  /// Draws a picture of data/art, such as "icons/undo". Returns false if there is none.
  bool draw_art(ImDrawList& list, std::string_view name, ImVec2 centre, float size, Colour colour);
  /// For drawing many at once: a picture's cell, or null, and the texture that it is in.
  const Rect* find_art(std::string_view name) const { return art_.find(name); }
  ImTextureID art_texture() { return art_.texture(); }

  /// True once for each press, and never while text is being typed.
  bool pressed(Key key, bool control = false, bool shift = false);
  static bool is_held(Key key) { return ImGui::GetIO().KeysDown[static_cast<int>(key)]; }
  /// Like `pressed`, but while text is being typed too.
  static bool pressed_in_field(Key key) {
    return ImGui::IsKeyPressed(static_cast<int>(key), false);
  }

  /// Nothing is drawn while nothing changes, so whatever changes the picture must call one of
  /// these.
  void redraw() { frames_due_ = kFramesToSettle; }
  void redraw_in(double seconds);
  std::optional<double> next_frame_time() const { return frames_due_ > 0 ? 0 : next_redraw_; }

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

  Platform& platform_;
  std::string clipboard_;  ///< The text that ImGui was last pointed at.
  ImGuiContext* context_;
  Fonts fonts_;
  ArtSheet art_;
  float scale_;
  float next_scale_;
  double now_ = 0;
  std::vector<KeyPress> keys_;
  int frames_due_ = kFramesToSettle;
  std::optional<double> next_redraw_;
  bool attention_ = false;
  std::optional<std::string> landmarks_;
};

}  // namespace redoubt
