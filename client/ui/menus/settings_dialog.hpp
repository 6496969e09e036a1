// The dialog for the player's settings. Each change takes effect and is saved at once.
#pragma once

#include "client/storage/preferences.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class SettingsDialog {
 public:
  /// `preferences` are those in force, and must outlive the dialog.
  SettingsDialog(Preferences& preferences, const Storage& storage, std::string login_name);

  /// Returns whether it stays open.
  bool draw(Ui& ui);

 private:
  void draw_name(Ui& ui);
  void draw_scale(Ui& ui);
  void draw_speed(Ui& ui);
  void change(const std::function<void(Preferences&)>& edit);

  Preferences& preferences_;
  const Storage& storage_;
  std::string login_name_;
  std::string typed_name_;
  std::string fault_;
  double saved_volume_ = preferences_.volume;
};

}  // namespace redoubt
