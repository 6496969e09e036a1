#include "client/ui/editor/editor_screen.hpp"

#include <charconv>
#include <random>

#include <fmt/core.h>

#include "client/mapper/hex_commands.hpp"
#include "client/ui/editor/check_panel.hpp"
#include "client/ui/editor/tool_panel.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/system/child_process.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

constexpr float kFileBarHeight = 52;
constexpr float kToolPanelWidth = 212;
constexpr float kCheckPanelWidth = 232;

std::uint64_t seed_from(std::string_view typed) {
  if (typed.empty()) return std::random_device()();
  std::uint64_t seed = 0;
  const auto [rest, error] = std::from_chars(typed.data(), typed.data() + typed.size(), seed);
  if (error == std::errc{} && rest == typed.data() + typed.size()) return seed;
  throw InputError("The seed must be a whole number, or empty for a random one.");
}

}  // namespace

EditorScreen::EditorScreen(Ui& ui, MapDocument document, std::filesystem::path local_boards)
    : ui_(ui), local_boards_(std::move(local_boards)), last_file_(local_boards_ / "map.toml") {
  show(std::move(document));
}

bool EditorScreen::draw() {
  const ImVec2 window = ui_.window();
  const float top = ui_.px(kFileBarHeight);
  const float left = ui_.px(kToolPanelWidth);
  const float right = std::max(left + 1, window.x - ui_.px(kCheckPanelWidth));
  const bool was_asking = is_asking();
  canvas_->read_input({{left, top}, {right, std::max(top + 1, window.y)}}, brush_, !was_asking);
  if (!was_asking) read_tool_keys(ui_, brush_);
  draw_file_bar({{0, 0}, {window.x, top}}, !was_asking);
  follow_size();
  draw_tool_panel(ui_, {{0, top}, {left, window.y}}, *canvas_, brush_);
  draw_check_panel(ui_, {{right, top}, window}, *canvas_, brush_);
  canvas_->draw(brush_);
  if (was_asking) draw_dialog();
  follow_size();
  return is_open_;
}

void EditorScreen::draw_file_bar(const Rect& where, bool takes_keys) {
  const Pane pane("file", where, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::SetCursorPosY((where.size().y - ui_.px(32)) / 2);
  const auto command = [&](std::string_view label, const ButtonLook& look, Key key,
                           bool shift = false) {
    const bool clicked = button(ui_, label, look);
    ImGui::SameLine();
    return clicked || (takes_keys && ui_.pressed(key, true, shift));
  };
  MapHistory& history = canvas_->document().history();
  const bool is_changed = document().has_unsaved_work();
  if (command("New", {.tip = "Ctrl+N"}, Key::kN)) {
    unless_work_is_lost([this] { is_asking_new_ = true; });
  }
  if (command("Open", {.tip = "Ctrl+O"}, Key::kO)) {
    unless_work_is_lost([this] { ask_for_file(false); });
  }
  const auto tone = is_changed ? ButtonLook::kPrimary : ButtonLook::kPlain;
  if (command("Save", {.tone = tone, .tip = "Ctrl+S"}, Key::kS)) save_or_ask_where();
  if (command("Save as", {.tip = "Ctrl+Shift+S"}, Key::kS, true)) ask_for_file(true);
  if (command("Undo", {.icon = "undo", .enabled = history.can_undo(), .tip = "Ctrl+Z"}, Key::kZ)) {
    history.undo();
  }
  if (command("Redo", {.icon = "redo", .enabled = history.can_redo(), .tip = "Ctrl+Y"}, Key::kY) ||
      (takes_keys && ui_.pressed(Key::kZ, true, true))) {
    history.redo();
  }
  if (command("Resize", {.tip = "Ctrl+R"}, Key::kR))
    resizing_ = {document().map().grid.columns(), document().map().grid.rows()};
  const bool is_playable = std::ranges::none_of(canvas_->flaws(), &HexFlaw::is_error);
  const ButtonLook play_look{
      .icon = "play",
      .enabled = is_playable,
      .tip = is_playable ? "Try it against bots (Ctrl+P)" : "Mend the errors first"};
  if (command("Play", play_look, Key::kP) && is_playable) play();
  if (takes_keys && ui_.pressed(Key::kQ, true)) ask_to_close();
  const std::string file = printable(document().path().filename().string());
  const char* state = document().has_file() ? "saved" : "not saved yet";
  ImGui::AlignTextToFramePadding();
  line(ui_, fmt::format("{} · {}{}", file.empty() ? "New map" : file,
                        is_changed ? "unsaved changes" : state, is_changed ? "" : notice_) +
                play_fault_);
  if (ui_.keeps_landmarks()) ui_.mark("file", is_changed ? "changed" : state, item_rect());
}

Reply EditorScreen::draw_question() {
  if (resizing_) return resizing_->draw(ui_);
  if (file_dialog_) return file_dialog_->draw(ui_, fault_);
  return is_asking_new_ ? new_map_.draw(ui_, fault_) : ask_about_unsaved_work(ui_, fault_);
}

void EditorScreen::draw_dialog() {
  if (!is_asking()) return;
  const Reply reply = draw_question();
  if (reply == Reply::kNone) return;
  ui_.redraw();
  if (reply == Reply::kYes) return agree();
  const auto action = after_saving_;
  close_dialogs();
  if (reply == Reply::kDiscard) action();
}

void EditorScreen::agree() try {
  if (is_asking_new_) return make_new_map();
  if (resizing_) return resize_map();
  if (!file_dialog_) return save_or_ask_where();
  if (file_dialog_->is_for_saving) return save_to(file_dialog_->chosen());
  show(MapDocument::open(file_dialog_->chosen()));
} catch (const std::runtime_error& error) {
  fault_ = error.what();
}

void EditorScreen::close_dialogs() {
  is_asking_new_ = false;
  resizing_.reset();
  file_dialog_.reset();
  after_saving_ = nullptr;
  fault_.clear();
}

void EditorScreen::ask_to_close() {
  unless_work_is_lost([this] { is_open_ = false; });
}

void EditorScreen::unless_work_is_lost(std::function<void()> action) {
  close_dialogs();
  ui_.redraw();
  if (!document().has_unsaved_work()) return action();
  after_saving_ = std::move(action);
}

void EditorScreen::ask_for_file(bool for_saving) {
  file_dialog_.emplace(last_file_, for_saving);
  ui_.redraw();
}

/// A save that fails asks for another place.
void EditorScreen::save_or_ask_where() try {
  if (document().path().empty()) return ask_for_file(true);
  save_to(document().path());
} catch (const std::runtime_error& error) {
  fault_ = error.what();
  ask_for_file(true);
}

void EditorScreen::save_to(const std::filesystem::path& board) {
  const auto kept = canvas_->document().save(board);
  last_file_ = document().path();
  notice_ = kept ? ". What the file held is kept as " + printable(kept->filename().string()) : "";
  const auto action = after_saving_;
  close_dialogs();
  ui_.redraw();
  if (action) action();
}

void EditorScreen::make_new_map() {
  const BoardNeeds needs = document().needs();
  HexRecipe recipe = new_map_.recipe;
  if (!new_map_.is_blank) recipe.seed = seed_from(trimmed(new_map_.seed));
  // A name that was given but never used is still free.
  show({document().has_file() ? "" : document().path(), needs,
        new_map_.is_blank ? blank_map(needs, {recipe.columns, recipe.rows})
                          : generate_for(needs, recipe)});
}

void EditorScreen::resize_map() {
  MapHistory& history = canvas_->document().history();
  history.end_stroke();
  HexMap map = resized(history.map(), {resizing_->columns, resizing_->rows});
  history.change() = std::move(map);
  history.end_stroke();
  close_dialogs();
}

void EditorScreen::follow_size() {
  if (canvas_->grid() != document().map().grid)
    canvas_ = std::make_unique<EditorCanvas>(ui_, std::move(canvas_->document()));
}

void EditorScreen::play() try {
  constexpr auto kKey = "from-the-editor";
  play_fault_.clear();
  document().save_copy(local_boards_ / fmt::format("{}.toml", kKey), "From the editor");
  start_detached(
      {sibling_program("redoubt").string(), "--quick", document().needs().game, "--board", kKey});
} catch (const std::runtime_error& error) {
  play_fault_ = printable(fmt::format(" · {}", error.what()));
}

void EditorScreen::show(MapDocument document) {
  canvas_ = std::make_unique<EditorCanvas>(ui_, std::move(document));
  if (!canvas_->document().path().empty()) last_file_ = canvas_->document().path();
  brush_.region = RegionId{};
  notice_.clear();
  close_dialogs();
}

}  // namespace redoubt
