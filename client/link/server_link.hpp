// Asks a server about no match in particular: its games, its boards, a new match.
#pragma once

#include <list>

#include "client/link/channel.hpp"
#include "client/link/requests.hpp"

namespace redoubt {

class ServerLink {
 public:
  ServerLink(EventLoop& loop, const ServerUrl& server, std::function<void()> on_trouble = {});

  /// The request must be safe to repeat: it is sent on each connection until it is answered.
  void ask(pb::ClientFrame frame, Requests::Reply on_reply);

  const Channel& channel() const { return channel_; }

 private:
  struct Errand {
    pb::ClientFrame frame;
    Requests::Reply on_reply;
  };

  void send(std::list<Errand>::iterator errand);

  Requests requests_;
  std::list<Errand> errands_;
  Channel channel_;
};

}  // namespace redoubt
