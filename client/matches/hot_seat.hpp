// Which of the seats at one screen may be shown, and when the screen must pass to another.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "common/view/view.hpp"

namespace redoubt {

struct LocalSeat {
  bool must_decide = false;
  bool has_unshown_events = false;
  std::optional<std::string_view> team;  ///< Allies need not hide the board from each other.
};

/// Whether the seat, whose own status this is, has a decision open and no sealed list in for it.
bool must_decide(Seat seat, const Status& status);

class HotSeat {
 public:
  /// The seats must come in the same order each time.
  void update(std::span<const LocalSeat> seats, bool is_over);

  /// Unset while the board is hidden.
  std::optional<std::size_t> shown() const { return shown_; }

  /// While the board is hidden: the seat that is waited for, if any is.
  std::optional<std::size_t> called() const { return called_; }

  /// That seat's player has said that the screen is theirs.
  void show(std::size_t seat) { shown_ = seat; }

 private:
  std::optional<std::size_t> shown_;
  std::optional<std::size_t> called_;
};

}  // namespace redoubt
