// What every screen draws with: the ImGui context, fonts, artwork, scale, and this frame's input.
// It needs no window, so screens can be drawn in tests and benchmarks.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/platform/platform.hpp"
#include "client/ui/kit/art_sheet.hpp"
#include "client/ui/kit/fonts.hpp"
#include "client/ui/kit/sounds.hpp"
#include "client/ui/kit/text_editor.hpp"
#include "client/ui/kit/theme.hpp"

namespace redoubt {

class Ui {
 public:
  /// The platform must outlive it.
  Ui(Platform& platform, float scale);
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;
  ~Ui();

  void begin_frame(ImVec2 window, double seconds, FrameInput input = {});
  ImDrawData& end_frame();

  float scale() const { return scale_; }
  /// From the next frame.
  void set_scale(float scale);
  /// Window pixels for a length at scale 1.
  float px(float length) const;
  ImVec2 px(float x, float y) const { return {px(x), px(y)}; }
  ImVec2 window() const { return ImGui::GetIO().DisplaySize; }
  double now() const { return now_; }

  bool was_resized() const { return was_resized_; }

  /// Whether the window is as small as a phone's, upright or sideways.
  bool is_compact() const { return window().x < px(820) || window().y < px(480); }
  bool is_touch() const { return traits_.is_touch; }
  /// A length at scale 1, raised on a touch screen to what a finger can hit.
  float target(float length) const { return is_touch() ? std::max(length, 44.0F) : length; }
  /// "Click" or "Tap".
  const char* click_word() const { return is_touch() ? "Tap" : "Click"; }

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
    return ImGui::IsKeyPressed(static_cast<ImGuiKey>(key), false);
  }
  FrameInput& input() { return input_; }
  TextEditor& text_editor() { return text_editor_; }
  bool is_typing() const { return text_editor_.field() != 0 || ImGui::GetIO().WantTextInput; }
  /// Whether what is under the pointer should explain itself. A finger asks by a long press.
  bool shows_hints() const { return !input_.is_by_finger || input_.is_long_press; }

  /// Nothing is drawn while nothing changes, so whatever changes the picture must call one of
  /// these.
  void redraw() { frames_due_ = kFramesToSettle; }
  void redraw_in(double seconds) { redraw_at(now_ + seconds); }
  void redraw_at(double time);
  std::optional<double> next_frame_time() const { return frames_due_ > 0 ? 0 : next_redraw_; }

  /// Asks the desktop to flash the window, unless the player is looking at it.
  void call_attention() { attention_ = true; }
  bool take_attention();
  void toggle_fullscreen() { toggles_fullscreen_ = true; }
  bool take_fullscreen_toggle() { return std::exchange(toggles_fullscreen_, false); }

  /// From 0 to 1.
  void set_volume(float volume) { volume_ = volume; }
  void play(Sound sound) { sound_ = std::max(sound_.value_or(sound), sound); }
  std::vector<std::int16_t> take_sound();

  /// It starts each frame as the default.
  PageName& page() { return page_; }

  /// Landmarks say what is on screen and where, for programs that drive the client.
  void keep_landmarks() { landmarks_.emplace(); }
  bool keeps_landmarks() const { return landmarks_ || controls_; }
  void mark(std::string_view kind, std::string_view name, const Rect& where);
  /// A line for each: x, y, width, height and "KIND:NAME", with tabs between.
  const std::optional<std::string>& landmarks() const { return landmarks_; }

  struct Control {
    std::string kind;
    std::string name;
    Rect where;
  };
  /// For the rest of this frame, what is marked is also listed in `controls`.
  void list_controls() { controls_.emplace(); }
  const std::vector<Control>& controls() const { return *controls_; }

 private:
  /// ImGui sizes a new window on one frame and places it on the next.
  static constexpr int kFramesToSettle = 3;

  Platform& platform_;
  PlatformTraits traits_;
  ImGuiContext* context_;
  Fonts fonts_;
  ArtSheet art_;
  TextEditor text_editor_{platform_};
  float scale_;
  float next_scale_;
  double now_ = 0;
  FrameInput input_;
  PageName page_;
  bool was_resized_ = false;
  int frames_due_ = kFramesToSettle;
  std::optional<double> next_redraw_;
  bool attention_ = false;
  bool toggles_fullscreen_ = false;
  float volume_ = 0;
  std::optional<Sound> sound_;
  std::optional<std::string> landmarks_;
  std::optional<std::vector<Control>> controls_;
};

}  // namespace redoubt
