// Has the player fill in an option's fields, showing what the server makes of them as they change.
#pragma once

#include "client/play/selection_controller.hpp"
#include "client/ui/kit/widgets.hpp"

namespace redoubt {

class FormDialog {
 public:
  FormDialog(Ui& ui, Planner& planner, SelectionController& selection)
      : ui_(ui), planner_(planner), selection_(selection) {}

  void open(Option option);
  void close();
  bool is_open() const { return option_.has_value(); }

  void draw();

 private:
  void update_preview();
  void draw_verdict() const;

  Ui& ui_;
  Planner& planner_;
  SelectionController& selection_;
  std::optional<Option> option_;
  std::uint32_t decision_ = 0;
  /// The last that was heard, which stays up while the next is on its way.
  std::vector<Note> notes_;
  std::string refusal_;
  bool is_previewed_ = false;
  bool is_confirmed_ = false;
};

}  // namespace redoubt
