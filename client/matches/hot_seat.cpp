#include "client/matches/hot_seat.hpp"

#include <algorithm>

namespace redoubt {

bool must_decide(Seat seat, const Status& status) {
  return status.decision != 0 && std::ranges::none_of(status.waiting, [&](const auto& waiting) {
           return waiting.seat == seat && waiting.ready;
         });
}

void HotSeat::update(std::span<const LocalSeat> seats, bool is_over) {
  if (seats.size() == 1 || is_over) {
    shown_ = shown_.value_or(0);
    return;
  }
  const auto is_ally_of = [&](std::size_t one) {
    return [&team = seats[one].team](const LocalSeat& other) { return team && team == other.team; };
  };
  if (!shown_ && std::ranges::all_of(seats, is_ally_of(0))) shown_ = 0;
  if (shown_ && (seats[*shown_].must_decide || seats[*shown_].has_unshown_events)) return;
  // Whoever has been called stays called, so that the name does not change under the pointer.
  if (!called_ || !seats[*called_].must_decide) {
    const auto next = std::ranges::find_if(seats, &LocalSeat::must_decide);
    called_.reset();
    if (next != seats.end()) called_ = static_cast<std::size_t>(next - seats.begin());
  }
  if (called_) shown_ = shown_ && is_ally_of(*shown_)(seats[*called_]) ? called_ : std::nullopt;
}

}  // namespace redoubt
