// Plays the seats that bots hold, off the room's thread.
#pragma once

#include <bitset>
#include <functional>
#include <string>

#include "server/match/ledger.hpp"

namespace redoubt {

/// Has a bot finish a draft. `done` gets a valid list, or nothing if the bot failed to find one.
void ask_bot(RoomPorts& ports, std::shared_ptr<const Outlook> outlook, Commands draft,
             std::string level, std::function<void(std::optional<Commands>)> done);

class SeatBots {
 public:
  SeatBots(RoomPorts& ports, Ledger& ledger) : ports_(ports), ledger_(ledger) {}

  /// Sets to work each bot that the match waits for, unless it is at work already.
  void prompt();

  bool are_thinking() const { return thinking_.any(); }

 private:
  void submit(Seat seat, std::uint32_t decision, std::optional<Commands> commands);

  RoomPorts& ports_;
  Ledger& ledger_;
  std::bitset<kMaxSeats> thinking_;
};

}  // namespace redoubt
