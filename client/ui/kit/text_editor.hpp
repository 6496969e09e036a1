// The one line of text that is being typed. ImGui's own field, as Debian builds it, cannot hold
// characters past U+FFFF, such as emoji.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/platform/platform.hpp"
#include "client/ui/kit/frame_input.hpp"

namespace redoubt {

class TextEditor {
 public:
  enum class Ending { kNone, kEntered, kLeft };

  explicit TextEditor(Platform& platform) : platform_(platform) {}

  /// 0 while nothing is being typed.
  ImGuiID field() const { return field_; }
  /// With all of the text selected.
  void focus(ImGuiID field, std::string_view text);
  void blur() { field_ = 0; }

  /// Edits the focused field's text, and takes the keys that it uses out of `input`.
  Ending edit(std::string& text, FrameInput& input, bool may_copy);

  // Positions are in bytes.
  std::size_t caret() const { return caret_; }
  std::size_t anchor() const { return anchor_; }
  void move_caret(std::size_t to, bool extends);

  /// What has been typed in a field whose owner keeps only a number.
  std::string& number_text() { return number_text_; }

  /// A field that is not drawn in a frame loses the focus.
  void begin_frame();
  void note_drawn(TextInput shown, std::string_view text);
  const std::optional<TextInput>& platform_input() const { return shown_; }

 private:
  std::string selected(const std::string& text) const;
  void replace_selection(std::string& text, std::string_view with);
  void apply_key(const KeyPress& press, std::string& text, bool may_copy);

  Platform& platform_;
  ImGuiID field_ = 0;
  std::size_t caret_ = 0;
  std::size_t anchor_ = 0;
  bool was_drawn_ = false;
  std::string number_text_;
  std::optional<TextInput> shown_;
  std::optional<std::string> platform_text_;  ///< What the platform's own input holds.
};

/// Where a caret can stand: between what people take for characters, and at both ends.
std::vector<std::size_t> caret_stops(std::string_view text);

}  // namespace redoubt
