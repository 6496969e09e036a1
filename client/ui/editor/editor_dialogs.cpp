#include "client/ui/editor/editor_dialogs.hpp"

#include <algorithm>

#include "client/ui/kit/text_field.hpp"
#include "common/base/text.hpp"
#include "common/hex/hex_starts.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kLongestFaultShown = 700;
constexpr int kLeastBlankSide = 4;

void begin_form_row(Ui& ui, std::string_view label) {
  ImGui::AlignTextToFramePadding();
  text(ui, label);
  ImGui::SameLine(ui.px(170));
}

void slider_row(Ui& ui, std::string_view label, int& value, int least, int most) {
  begin_form_row(ui, label);
  slider(ui, label, value, least, most);
}

Reply dialog_foot(Ui& ui, std::string_view fault, std::string_view yes, bool may_agree = true,
                  std::string_view discard = {}) {
  // A file can have a fault on every line, and the buttons must stay in the window.
  const std::string_view shown = fault.substr(0, fault.find('\n', kLongestFaultShown));
  if (!fault.empty()) text(ui, shown, Type::kSmall, theme::kDanger);
  gap(ui, 4);
  Reply reply = Reply::kNone;
  const bool is_entered = Ui::pressed_in_field(Key::kEnter) && may_agree;
  if (button(ui, yes, {.tone = ButtonLook::kPrimary, .enabled = may_agree}) || is_entered) {
    reply = Reply::kYes;
  }
  if (!discard.empty()) {
    ImGui::SameLine();
    if (button(ui, discard)) reply = Reply::kDiscard;
  }
  ImGui::SameLine();
  if (button(ui, "Cancel") || Ui::pressed_in_field(Key::kEscape)) reply = Reply::kCancel;
  return reply;
}

}  // namespace

Reply NewMapDialog::draw(Ui& ui, std::string_view fault) {
  const Dialog dialog(ui, "new", 460);
  text(ui, "New map", Type::kHeading);
  const std::array<std::string, 4> starts{"Blank grass", "Generated: rectangle",
                                          "Generated: continents", "Generated: hexagon"};
  std::size_t start = is_blank ? 0 : index_of(recipe.form) + 1;
  begin_form_row(ui, "Start from");
  choice(ui, "Start from", start, starts);
  is_blank = start == 0;
  if (!is_blank) recipe.form = static_cast<HexRecipe::Form>(start - 1);
  const int least_side = is_blank ? kLeastBlankSide : HexRecipe::kLeastSide;
  slider_row(ui, "Columns", recipe.columns, least_side, HexRecipe::kMostSide);
  slider_row(ui, "Rows", recipe.rows, least_side, HexRecipe::kMostSide);
  if (!is_blank) {
    slider_row(ui, "Factions", recipe.factions, 2, kMostFactions);
    slider_row(ui, "Smallest region", recipe.least_region, 7, 100);
    slider_row(ui, "Largest region", recipe.most_region, 11, 200);
    slider_row(ui, "Ragged borders", recipe.raggedness, 0, 100);
    begin_form_row(ui, "Seed");
    text_field(ui, "Seed", seed, {"Random"});
  }
  return dialog_foot(ui, fault, "Make it");
}

Reply ResizeDialog::draw(Ui& ui) {
  const Dialog dialog(ui, "resize", 460);
  text(ui, "Resize the map", Type::kHeading);
  text(ui, "It grows or shrinks at the right and the bottom. Undo brings back what is cut off.",
       Type::kSmall, theme::kMuted);
  slider_row(ui, "Columns", columns, kLeastBlankSide, HexRecipe::kMostSide);
  slider_row(ui, "Rows", rows, kLeastBlankSide, HexRecipe::kMostSide);
  return dialog_foot(ui, "", "Resize it");
}

FileDialog::FileDialog(const std::filesystem::path& beside, bool for_saving)
    : folder(std::filesystem::absolute(beside).parent_path()), is_for_saving(for_saving) {
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(".toml") && is_printable(name)) boards.push_back(name);
  }
  std::ranges::sort(boards);
}

std::filesystem::path FileDialog::chosen() const {
  const std::string_view name = trimmed(typed);
  const char* const home = std::getenv("HOME");
  if (name.starts_with("~/") && home != nullptr)
    return std::filesystem::path(home) / name.substr(2);
  return (folder / name).lexically_normal();
}

Reply FileDialog::draw(Ui& ui, std::string_view fault) {
  const Dialog dialog(ui, is_for_saving ? "save" : "open", 520);
  text(ui, is_for_saving ? "Save the map as" : "Open a map", Type::kHeading);
  text(ui, "In " + printable(folder.string()), Type::kSmall, theme::kMuted);
  if (!is_for_saving && !boards.empty()) {
    auto listed = static_cast<std::size_t>(std::ranges::find(boards, typed) - boards.begin());
    begin_form_row(ui, "Choose one");
    if (choice(ui, "Boards", listed, boards)) typed = boards[listed];
  }
  begin_form_row(ui, "Name or path");
  text_field(ui, "File", typed, {.takes_focus = is_opening(ui)});
  return dialog_foot(ui, fault, is_for_saving ? "Save it" : "Open it", !trimmed(typed).empty());
}

Reply ask_about_unsaved_work(Ui& ui, std::string_view fault) {
  const Dialog dialog(ui, "unsaved", 420);
  text(ui, "Save this map first?", Type::kHeading);
  text(ui, "It has changes that are in no file.");
  return dialog_foot(ui, fault, "Save it", true, "Discard changes");
}

}  // namespace redoubt
