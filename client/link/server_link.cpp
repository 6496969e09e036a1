#include "client/link/server_link.hpp"

#include <algorithm>

#include "common/protocol/nodes.hpp"
#include "common/protocol/refusal_codes.hpp"

namespace redoubt {
namespace {

/// With the channel's pauses, these outlast the time that a proxy takes to notice a drained node.
constexpr int kMostRedirects = 6;

}  // namespace

ServerLink::ServerLink(EventLoop& loop, const ServerUrl& server, std::function<void()> on_trouble,
                       Milliseconds wait_for_node)
    : server_(server.with_match("")),
      wait_for_node_(wait_for_node),
      requests_([this](const pb::ClientFrame& frame) { channel_.send(frame); }),
      giving_up_(loop),
      channel_(loop, server_,
               {[this](const pb::Welcome& welcome) { on_welcome(welcome); },
                [this](const pb::ServerFrame& frame) { requests_.deliver(frame); },
                [this] { on_lost(); }, std::move(on_trouble)}) {}

void ServerLink::ask(pb::ClientFrame frame, Requests::Reply on_reply) {
  const auto pending = pending_.insert(pending_.end(), {std::move(frame), std::move(on_reply)});
  if (channel_.is_up()) send(pending);
}

void ServerLink::on_welcome(const pb::Welcome& welcome) {
  welcome_ = welcome;
  giving_up_.cancel();
  channel_.set_url(server_);
  for (auto each = pending_.begin(); each != pending_.end(); ++each) send(each);
}

void ServerLink::on_lost() {
  requests_.forget();
  const auto is_create = [](const PendingRequest& pending) { return pending.frame.has_create(); };
  if (welcome_.nodes() == 0 || std::ranges::none_of(pending_, is_create)) return;
  channel_.set_url(at_node(server_, welcome_.node()));
  giving_up_.after(wait_for_node_, [this] { channel_.set_url(server_); });
}

void ServerLink::send(std::list<PendingRequest>::iterator pending) {
  requests_.ask(pending->frame, [this, pending](const pb::ServerFrame& reply) {
    if (reply.refused().code() == refusal_code::kDraining && welcome_.nodes() > 1 &&
        pending->redirects++ < kMostRedirects) {
      channel_.restart(reply.refused().reason());
      // This node has said that it made nothing, so the proxy may choose afresh.
      return channel_.set_url(server_);
    }
    const Requests::Reply on_reply = std::move(pending->on_reply);
    pending_.erase(pending);
    on_reply(reply);
  });
}

}  // namespace redoubt
