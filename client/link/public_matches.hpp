// Keeps a fresh list of the public matches at an address, from every node if there are several.
#pragma once

#include <deque>
#include <vector>

#include "client/link/server_link.hpp"
#include "common/protocol/nodes.hpp"

namespace redoubt {

class PublicMatches {
 public:
  struct Entry {
    pb::MatchInfo match;
    ServerUrl link;
  };

  /// If `server` has a player key, the list is of the matches in which that holds a seat.
  /// A node that takes longer than `refresh` to answer counts as silent.
  PublicMatches(EventLoop& loop, ServerUrl server, std::function<void()> on_change,
                Milliseconds refresh = std::chrono::seconds(5));

  /// Lobbies first. A silent node's matches are left out.
  std::vector<Entry> entries() const;

  std::vector<NodeNumber> silent_nodes() const;

  /// Whether some first answer has yet to come.
  bool is_asking() const;

  /// The connection to the address itself. Null once that has turned out to be several nodes.
  const Channel* channel() const { return nodes_.empty() ? &front_->link.channel() : nullptr; }

 private:
  struct Source {
    Source(PublicMatches& list, std::optional<NodeNumber> number);
    bool is_silent() const { return has_failed || !link.channel().trouble().empty(); }

    std::optional<NodeNumber> node;
    ServerLink link;
    std::optional<pb::Matches> answer;
    bool has_failed = false;  ///< It is late, or refused, or another node answered in its place.
  };

  void ask(Source& source);
  void ask_again();

  EventLoop& loop_;
  ServerUrl server_;
  std::function<void()> on_change_;
  std::unique_ptr<Source> front_;
  std::deque<Source> nodes_;
  Timer timer_;
};

}  // namespace redoubt
