// The frame, cards and rows that the menus are laid out in. Lengths are at scale 1.
#pragma once

#include "client/matches/network.hpp"
#include "client/ui/kit/widgets.hpp"

namespace redoubt {

/// Fills the window with a title, a Back button and a column in the middle for what follows.
class Page {
 public:
  Page(Ui& ui, std::string_view title, float width, bool is_covered);
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;
  ~Page();

  /// Whether there is room for only one card across.
  static bool is_narrow(const Ui& ui, float least_width) {
    return ui.is_compact() || ui.window().x < ui.px(least_width);
  }

  bool wants_back() const { return wants_back_; }

 private:
  bool wants_back_ = false;
};

/// A rounded panel within a page, which scrolls if it must. A size of 0 takes the room that is
/// left, and a negative one leaves that much.
class Card {
 public:
  Card(Ui& ui, const char* id, ImVec2 size_pixels = {0, 0}, ImVec2 padding = {24, 20});
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card() { ImGui::EndChild(); }
};

/// While it lives, rows are lower and closer if there are too many to fit a small window otherwise.
class RowSpacing {
 public:
  RowSpacing(Ui& ui, bool is_tight);
  RowSpacing(const RowSpacing&) = delete;
  RowSpacing& operator=(const RowSpacing&) = delete;
  ~RowSpacing() { ImGui::PopStyleVar(2); }
};

/// The height of a field, for a button beside it.
float row_height(const Ui& ui);

/// A small heading over a group of fields.
void caption(Ui& ui, std::string_view words);

/// Starts a row with a label, and leaves the cursor `width` along it.
void row_label(Ui& ui, std::string_view words, float width);

/// The same with a side's emblem and name.
void side_label(Ui& ui, const pb::Side& side, float width);

/// Moves the cursor so that something of this width ends at the right edge.
void align_right(Ui& ui, float width);

/// A warning sign, the problem's title and its cause.
void describe(Ui& ui, const Problem& problem);

/// Fills the window with the problem, or else with `doing`. Returns whether to go back.
bool draw_wait(Ui& ui, std::string_view doing, const std::optional<Problem>& problem,
               bool is_covered);

/// A dialog with one button. Returns whether it was dismissed.
bool draw_notice(Ui& ui, const Problem& notice);

}  // namespace redoubt
