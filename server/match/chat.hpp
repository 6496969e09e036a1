// What the players of one match say to each other. It is stored before anyone hears it.
#pragma once

#include <array>

#include "server/match/ledger.hpp"
#include "server/match/pace.hpp"

namespace redoubt {

void to_wire(const ChatRecord& line, pb::ChatLine& out);

class Chat {
 public:
  Chat(RoomPorts& ports, Ledger& ledger) : ports_(ports), ledger_(ledger) {}

  void say(Seat seat, const pb::Say& request, Ledger::Conclude done);

 private:
  RoomPorts& ports_;
  Ledger& ledger_;
  std::array<Pace, kMaxSeats> paces_{};
};

}  // namespace redoubt
