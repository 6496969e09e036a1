// A real SeatLink joined to a real MatchActor, through a connection that the test controls.
#pragma once

#include "client/link/seat_link.hpp"
#include "server/match/replies.hpp"
#include "server/simulation/fake_world.hpp"

namespace redoubt {

class WiredSeat {
 public:
  WiredSeat(FakeWorld& world, Seat seat)
      : world_(world),
        link({token_of(seat), join_frame(seat).join().nonce()}, boards_,
             [this](const pb::ClientFrame& frame) { outbox.push_back(frame); }) {
    connect();
  }

  void connect() {
    link.on_lost();
    outbox.clear();
    connection_ = world_.connect();
    pb::Welcome welcome;
    *welcome.mutable_match() = world_.actor().info();
    link.on_welcome(welcome);
    exchange();
  }

  /// Until neither side has more to send.
  void exchange() {
    link.planner().refresh();
    while (!outbox.empty() || !world_.inbox[connection_].empty()) {
      for (const pb::ClientFrame& frame : std::exchange(outbox, {})) transmit(frame);
      world_.settle();
      for (pb::ServerFrame frame : std::exchange(world_.inbox[connection_], {})) {
        if (tamper) tamper(frame);
        link.on_frame(frame);
      }
    }
  }

  void play_suggestion() {
    link.planner().suggest();
    exchange();
    link.planner().submit();
    exchange();
  }

 private:
  void transmit(const pb::ClientFrame& frame) {
    if (!frame.has_get_board()) return world_.actor().receive(connection_, frame);
    ++board_pages;
    world_.inbox[connection_].push_back(
        board_frame(*world_.ruleset->edition->board, frame.get_board().from()));
    world_.inbox[connection_].back().set_request(frame.request());
  }

  FakeWorld& world_;
  Boards boards_;
  ConnectionId connection_{};

 public:
  std::vector<pb::ClientFrame> outbox;
  std::function<void(pb::ServerFrame&)> tamper;
  int board_pages = 0;
  SeatLink link;
};

}  // namespace redoubt
