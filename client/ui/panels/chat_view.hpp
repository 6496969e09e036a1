// What the players have said, and a field to say more.
#pragma once

#include <string>

#include "client/link/seat_link.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class ChatView {
 public:
  /// Fills the rest of the current window.
  void draw(Ui& ui, SeatLink& link);

  /// The field takes the focus when it is next drawn.
  void focus() { takes_focus_ = true; }

  static std::size_t unread(const SeatLink& link);

 private:
  void draw_lines(Ui& ui, const SeatLink& link);
  void draw_entry(Ui& ui, SeatLink& link);

  std::string typed_;
  bool to_allies_ = false;
  bool takes_focus_ = false;
  /// What came of the line being sent: nothing yet, "" if it was taken, or why not.
  std::shared_ptr<std::optional<std::string>> sending_;
  std::string fault_;
};

}  // namespace redoubt
