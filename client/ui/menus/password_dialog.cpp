#include "client/ui/menus/password_dialog.hpp"

#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "common/base/files.hpp"

namespace redoubt {

PasswordDialog::Answer PasswordDialog::draw(Ui& ui) {
  const Dialog dialog(ui, "password", 440);
  text(ui, was_wrong_ ? "That password is not right" : "This server has a password",
       Type::kHeading);
  text(ui, "Ask the host of " + host_name(server_) + " for it. It is kept on this device.",
       Type::kBody, theme::kMuted);
  if (!server_.secure) text(ui, "This connection is not encrypted.", Type::kSmall, theme::kAccent);
  const bool is_entered = text_field(ui, "Password", typed_,
                                     {.kind = TextInput::kPassword, .takes_focus = is_opening(ui)})
                              .is_entered;
  if (!fault_.empty()) text(ui, fault_, Type::kSmall, theme::kDanger);

  align_right(ui, 248);
  if (button(ui, "Cancel", {.width = 120, .height = 36})) return Answer::kCancelled;
  ImGui::SameLine();
  const ButtonLook look{
      .tone = ButtonLook::kPrimary, .width = 120, .height = 36, .enabled = !typed_.empty()};
  if (!button(ui, "Enter", look) && !(is_entered && look.enabled)) return Answer::kNone;
  try {
    passwords_.keep(server_, typed_);
    return Answer::kKept;
  } catch (const InputError& error) {
    fault_ = error.what();
    return Answer::kNone;
  }
}

}  // namespace redoubt
