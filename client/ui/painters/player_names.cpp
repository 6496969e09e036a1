#include "client/ui/painters/player_names.hpp"

#include "client/ui/kit/capitals.hpp"
#include "client/ui/painters/legend.hpp"

namespace redoubt {

std::string who_plays(const SeatLink& link, Seat seat) {
  const auto& info = entry_of(link.match().seats(), seat);
  if (info.bot().empty()) return seat == link.seat() ? "You" : info.player();
  return capitalised(info.bot()) + " bot";
}

}  // namespace redoubt
