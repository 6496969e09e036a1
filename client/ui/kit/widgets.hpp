// The client's text, buttons and panels. Use these for anything that a player may have typed: they
// never read text as a format or an id, they draw any script, and they leave landmarks.
// Lengths are at scale 1 unless they are called pixels.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/ui/kit/ui.hpp"

namespace redoubt {

namespace pb {
class Side;
}

/// Of the last widget.
Rect item_rect();

ImVec2 text_size(const Font& font, std::string_view text, float wrap_pixels = 0);

/// Straight onto a draw list. `anchor` is the share of the text's size that lies before `at`.
void draw_text(ImDrawList& list, const Font& font, ImVec2 at, Colour colour, std::string_view text,
               ImVec2 anchor = {0, 0});

/// Wrapped to the panel.
void text(Ui& ui, std::string_view words, Type type = Type::kBody, Colour colour = theme::kText);

/// One line, cut short with an ellipsis. A width of 0 is the rest of the row.
void line(Ui& ui, std::string_view words, Type type = Type::kBody, Colour colour = theme::kText,
          float width = 0);

/// With an ellipsis, if it is wider than `room` in pixels.
std::string cut_to_fit(const Font& font, std::string_view words, float room);

/// One line in the middle of the panel.
void centred(Ui& ui, std::string_view words, Type type = Type::kBody, Colour colour = theme::kText);

/// Paragraphs, "# " headings and "- " bullets.
void prose(Ui& ui, std::string_view page);

void gap(Ui& ui, float height);

void icon(Ui& ui, std::string_view name, float size, Colour colour);

/// A side's emblem on its colour.
void draw_emblem(Ui& ui, ImDrawList& list, const pb::Side& side, ImVec2 centre,
                 float radius_pixels);
void emblem(Ui& ui, const pb::Side& side, float size);

/// Opens a tooltip that a finger does not cover, and that lies above or below its `subject` if
/// there is room. Close it with ImGui::EndTooltip.
void begin_tooltip(Ui& ui, float width = 0, std::optional<Rect> subject = std::nullopt);
/// For the last widget, while the pointer is on it.
void tooltip(Ui& ui, std::string_view words);

inline constexpr float kFill = -1;

/// `kFill` is the rest of the row.
float pixel_width(const Ui& ui, float width);
/// At scale 1.
float room_left(const Ui& ui);
/// Goes on with the row if something of this width fits there.
void same_line_if_room(float width_pixels, float spacing_pixels);

struct ButtonLook {
  enum Tone { kPlain, kPrimary, kQuiet };
  Tone tone = kPlain;
  float width = 0;  ///< 0 fits the label, and kFill takes the rest of the row.
  float height = 32;
  std::string_view icon;  ///< Such as "undo".
  bool icon_only = false;
  bool enabled = true;
  std::string_view tip;
  Type type = Type::kStrong;
  std::string_view detail;  ///< A second line in small type, such as a price.
};

/// Of a button that fits its label.
float button_pixels(Ui& ui, std::string_view label, const ButtonLook& look = {});
/// On a touch screen it is no smaller than a finger.
bool button(Ui& ui, std::string_view label, const ButtonLook& look = {});

// `name` is the landmark's; these show no label of their own. They return whether the value
// changed.
bool choice(Ui& ui, std::string_view name, std::size_t& chosen, std::span<const std::string> items,
            float width = kFill);
bool slider(Ui& ui, std::string_view name, int& value, int least, int most, float width = kFill);
bool toggle(Ui& ui, std::string_view name, bool& value);

/// An ImGui window without decoration, open for as long as this lives.
class Pane {
 public:
  /// Fixed to a rectangle of pixels.
  Pane(const char* id, const Rect& where, ImGuiWindowFlags flags = 0);

  /// A rounded card as high as its contents. `pivot` is the share of it that lies before `at`, and
  /// a `width_pixels` of 0 fits the contents.
  Pane(const char* id, ImVec2 at, ImVec2 pivot, float width_pixels, ImGuiWindowFlags flags = 0);

  /// The same, but it scrolls once it is as high as `room`.
  Pane(const char* id, ImVec2 at, ImVec2 pivot, ImVec2 room_pixels);

  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;
  ~Pane() { ImGui::End(); }
};

/// While it lives, the rows of the current pane end this much earlier.
class RightMargin {
 public:
  explicit RightMargin(float pixels);
  RightMargin(const RightMargin&) = delete;
  RightMargin& operator=(const RightMargin&) = delete;
  ~RightMargin();

 private:
  float pixels_;
};

/// What is drawn while it lasts takes at least so many pixels, so that what follows stays put.
class LeastHeight {
 public:
  explicit LeastHeight(float pixels) : bottom_(ImGui::GetCursorPosY() + pixels) {}
  LeastHeight(const LeastHeight&) = delete;
  LeastHeight& operator=(const LeastHeight&) = delete;
  ~LeastHeight() { ImGui::SetCursorPosY(std::max(bottom_, ImGui::GetCursorPosY())); }

 private:
  float bottom_;
};

/// A card in the middle of the window, over a backdrop that takes all other clicks.
class Dialog {
 public:
  Dialog(Ui& ui, const char* id, float width);
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  ~Dialog() { ImGui::End(); }
};

/// A dialog's title and the button that closes it. Returns whether that was pressed.
bool dialog_heading(Ui& ui, std::string_view words);

}  // namespace redoubt
