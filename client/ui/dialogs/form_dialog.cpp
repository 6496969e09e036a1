#include "client/ui/dialogs/form_dialog.hpp"

#include <algorithm>

#include "client/ui/dialogs/form_fields.hpp"

namespace redoubt {

void FormDialog::open(Option option) {
  option_ = std::move(option);
  decision_ = planner_.decision();
  notes_.clear();
  refusal_.clear();
  is_confirmed_ = false;
}

void FormDialog::close() { option_.reset(); }

void FormDialog::update_preview() {
  DraftEditor trial;
  trial.replace(planner_.draft().commands());
  const std::size_t last = trial.take(*option_);
  const Preview* answer = planner_.preview_alternative(trial.commands(), kNowhere);
  is_previewed_ = answer != nullptr;
  if (!is_previewed_) return;
  refusal_ = answer->refusal ? answer->refusal->reason : "";
  if (answer->unfinished && planner_.preview() && !planner_.preview()->unfinished)
    refusal_ = answer->unfinished->reason;
  notes_.clear();
  for (const Note& note : answer->notes) {
    const bool is_old =
        planner_.preview() && std::ranges::count(planner_.preview()->notes, note) > 0;
    if (note.caption_of ? note.caption_of == last : !is_old) notes_.push_back(note);
  }
}

void FormDialog::draw_verdict() const {
  // The fields must stay under the pointer as the verdict changes.
  const LeastHeight room(ui_.px(58));
  if (!refusal_.empty()) text(ui_, refusal_, Type::kSmall, theme::kDanger);
  for (const Note& note : notes_)
    text(ui_, note.text, Type::kSmall, note.warning ? theme::kAccent : theme::kGood);
}

void FormDialog::draw() {
  if (decision_ != planner_.decision()) close();
  if (!option_) return;
  const Dialog dialog(ui_, "form", 480);
  line(ui_, option_->label, Type::kHeading);
  if (!option_->about.empty()) text(ui_, option_->about, Type::kSmall, theme::kMuted);
  for (const FormField& field : option_->fields) {
    ImGui::PushID(static_cast<int>(&field - option_->fields.data()));
    draw_field_label(ui_, field, ui_.is_compact() ? 110 : 140);
    if (draw_field(ui_, field, field.label, option_->commands.back()) != FieldEdit::kNone)
      is_confirmed_ = false;
    ImGui::PopID();
  }
  update_preview();

  draw_verdict();
  const bool cancels = button(ui_, "Cancel", {.width = 120});
  ImGui::SameLine();
  is_confirmed_ |=
      button(ui_, "Add to orders",
             {.tone = ButtonLook::kPrimary, .width = kFill, .enabled = refusal_.empty()});
  is_confirmed_ &= !is_previewed_ || refusal_.empty();
  if (is_confirmed_ && is_previewed_) selection_.take(*option_);
  if (cancels || (is_confirmed_ && is_previewed_)) close();
}

}  // namespace redoubt
