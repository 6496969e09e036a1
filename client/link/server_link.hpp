// Asks a server about no match in particular: its games, its boards, a new match.
#pragma once

#include <list>

#include "client/link/channel.hpp"
#include "client/link/requests.hpp"

namespace redoubt {

class ServerLink {
 public:
  /// Behind a proxy, a `create` whose reply was lost is repeated to the node that may have made the
  /// match. Once that node has been away for `wait_for_node`, any node will do.
  ServerLink(EventLoop& loop, const ServerUrl& server, std::function<void()> on_trouble = {},
             Milliseconds wait_for_node = std::chrono::seconds(30));

  /// The request must be safe to repeat: it is sent on each connection until it is answered.
  void ask(pb::ClientFrame frame, Requests::Reply on_reply);

  bool is_idle() const { return pending_.empty(); }
  const Channel& channel() const { return channel_; }

  /// The latest.
  const pb::Welcome& welcome() const { return welcome_; }

 private:
  struct PendingRequest {
    pb::ClientFrame frame;
    Requests::Reply on_reply;
    int redirects = 0;  ///< How often a drained node has turned it away.
  };

  void on_welcome(const pb::Welcome& welcome);
  void on_lost();
  void send(std::list<PendingRequest>::iterator pending);

  ServerUrl server_;
  Milliseconds wait_for_node_;
  pb::Welcome welcome_;
  Requests requests_;
  std::list<PendingRequest> pending_;
  Timer giving_up_;
  Channel channel_;
};

}  // namespace redoubt
