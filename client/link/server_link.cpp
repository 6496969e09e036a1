#include "client/link/server_link.hpp"

#include <algorithm>

#include "common/protocol/nodes.hpp"

namespace redoubt {
namespace {

/// With the channel's pauses, these outlast the time that a proxy takes to notice a drained node.
constexpr int kMostDetours = 6;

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
  const auto errand = errands_.insert(errands_.end(), {std::move(frame), std::move(on_reply)});
  if (channel_.is_up()) send(errand);
}

void ServerLink::on_welcome(const pb::Welcome& welcome) {
  welcome_ = welcome;
  giving_up_.cancel();
  channel_.aim_at(server_);
  for (auto each = errands_.begin(); each != errands_.end(); ++each) send(each);
}

void ServerLink::on_lost() {
  requests_.forget();
  const auto is_create = [](const Errand& errand) { return errand.frame.has_create(); };
  if (welcome_.nodes() == 0 || std::ranges::none_of(errands_, is_create)) return;
  channel_.aim_at(at_node(server_, welcome_.node()));
  giving_up_.after(wait_for_node_, [this] { channel_.aim_at(server_); });
}

void ServerLink::send(std::list<Errand>::iterator errand) {
  requests_.ask(errand->frame, [this, errand](const pb::ServerFrame& reply) {
    if (reply.refused().code() == "draining" && welcome_.nodes() > 1 &&
        errand->detours++ < kMostDetours) {
      channel_.restart(reply.refused().reason());
      // This node has said that it made nothing, so the proxy may choose afresh.
      return channel_.aim_at(server_);
    }
    const Requests::Reply on_reply = std::move(errand->on_reply);
    errands_.erase(errand);
    on_reply(reply);
  });
}

}  // namespace redoubt
