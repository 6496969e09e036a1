#include "client/ui/menus/device_dialog.hpp"

#include "common/base/files.hpp"

namespace redoubt {

DeviceDialog::DeviceDialog(const PlayerKeys& keys, const std::vector<ServerUrl>& servers) {
  try {
    for (const ServerUrl& server : servers) {
      links_.push_back(server.link() + "#key=" + keys.find_or_make(server));
      names_.push_back(host_name(server));
    }
  } catch (const InputError& error) {
    fault_ = error.what();
  }
}

bool DeviceDialog::draw(Ui& ui) {
  const Dialog dialog(ui, "device", 460);
  const bool closes = dialog_heading(ui, "Use on another device");
  text(ui,
       "Open this link there, or point its camera at the code. Your games on this server then show "
       "on both.");
  if (links_.size() > 1) choice(ui, "Server", chosen_, names_);
  if (!links_.empty()) link_.draw(ui, links_[chosen_]);
  if (!links_.empty() && ui.platform().traits().can_open_desktop_client &&
      button(ui, "Open in the desktop client", {.width = kFill}))
    ui.platform().open_in_desktop_client(links_[chosen_]);
  text(ui,
       fault_.empty() ? "Show it to nobody else. Whoever has it can play all your seats." : fault_,
       Type::kSmall, fault_.empty() ? theme::kAccent : theme::kDanger);
  return !closes && !ui.pressed(Key::kEscape);
}

}  // namespace redoubt
