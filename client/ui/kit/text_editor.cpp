#include "client/ui/kit/text_editor.hpp"

#include <algorithm>
#include <utility>

#include <utf8proc.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kLongestTyped = 4000;

/// One step from `from`, or with `by_word` on to the start of a word.
std::size_t step_from(std::string_view text, std::size_t from, bool forwards, bool by_word) {
  std::vector<std::size_t> stops = caret_stops(text);
  std::erase_if(stops, [&](std::size_t at) {
    const bool is_end = at == 0 || at == text.size();
    return (forwards ? at <= from : at >= from) ||
           (by_word && !is_end && (text[at - 1] != ' ' || text[at] == ' '));
  });
  if (stops.empty()) return from;
  return forwards ? stops.front() : stops.back();
}

std::string as_one_line(std::string text) {
  std::ranges::replace_if(
      text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
  return is_utf8(text) ? text : printable(text);
}

}  // namespace

std::vector<std::size_t> caret_stops(std::string_view text) {
  std::vector<std::size_t> stops;
  utf8proc_int32_t state = 0;
  utf8proc_int32_t last = 0;
  for (std::size_t at = 0; at < text.size();) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[at]),
                                         static_cast<utf8proc_ssize_t>(text.size() - at), &point);
    if (utf8proc_grapheme_break_stateful(std::exchange(last, point), point, &state) || at == 0)
      stops.push_back(at);
    at += static_cast<std::size_t>(std::max<utf8proc_ssize_t>(length, 1));
  }
  stops.push_back(text.size());
  return stops;
}

void TextEditor::focus(ImGuiID field, std::string_view text) {
  field_ = field;
  anchor_ = 0;
  caret_ = text.size();
  was_drawn_ = true;
  platform_text_.reset();
}

void TextEditor::move_caret(std::size_t to, bool extends) {
  caret_ = to;
  if (!extends) anchor_ = to;
}

std::string TextEditor::selected(const std::string& text) const {
  const auto [first, end] = std::minmax(caret_, anchor_);
  return text.substr(first, end - first);
}

void TextEditor::replace_selection(std::string& text, std::string_view with) {
  const std::size_t first = std::min(caret_, anchor_);
  const std::size_t count = std::max(caret_, anchor_) - first;
  if (text.size() - count + with.size() > kLongestTyped) return;
  text.replace(first, count, with);
  move_caret(first + with.size(), false);
}

void TextEditor::apply_key(const KeyPress& press, std::string& text, bool may_copy) {
  const auto [key, control, shift] = press;
  const bool cuts = (control && key == Key::kX) || (shift && key == Key::kDelete);
  const bool copies = cuts || (control && (key == Key::kC || key == Key::kInsert));
  if (copies && may_copy && caret_ != anchor_) platform_.set_clipboard(selected(text));
  if (cuts) return replace_selection(text, "");
  if ((control && key == Key::kV) || (shift && key == Key::kInsert))
    return replace_selection(text, as_one_line(platform_.clipboard()));
  if (control && key == Key::kA) return focus(field_, text);
  if (key == Key::kHome || key == Key::kEnd) move_caret(key == Key::kHome ? 0 : text.size(), shift);
  if (key == Key::kLeft || key == Key::kRight) {
    const bool forwards = key == Key::kRight;
    const std::size_t edge = forwards ? std::max(caret_, anchor_) : std::min(caret_, anchor_);
    move_caret(caret_ != anchor_ && !shift ? edge : step_from(text, caret_, forwards, control),
               shift);
  }
  if (key == Key::kBackspace || key == Key::kDelete) {
    if (caret_ == anchor_) caret_ = step_from(text, caret_, key == Key::kDelete, control);
    replace_selection(text, "");
  }
}

TextEditor::Ending TextEditor::edit(std::string& text, FrameInput& input, bool may_copy) {
  if (input.replaced_text) {
    platform_text_ = std::exchange(input.replaced_text, std::nullopt);
    text = as_one_line(*platform_text_);
  }
  // The field's owner may have changed the text since the last frame.
  if (std::max(caret_, anchor_) > text.size()) move_caret(text.size(), false);
  if (!input.typed.empty()) replace_selection(text, std::exchange(input.typed, {}));
  Ending ending = input.closes_text_input ? Ending::kLeft : Ending::kNone;
  for (const KeyPress& press : std::exchange(input.keys, {})) {
    if (press.key == Key::kEnter) ending = Ending::kEntered;
    if (press.key == Key::kEscape || press.key == Key::kTab) ending = Ending::kLeft;
    apply_key(press, text, may_copy);
  }
  return ending;
}

void TextEditor::begin_frame() {
  if (!std::exchange(was_drawn_, false)) blur();
  shown_.reset();
}

void TextEditor::note_drawn(TextInput shown, std::string_view text) {
  was_drawn_ = true;
  if (platform_text_ != text) shown.new_text = platform_text_ = text;
  shown_ = std::move(shown);
}

}  // namespace redoubt
