#include "client/link/server_link.hpp"

namespace redoubt {

ServerLink::ServerLink(EventLoop& loop, const ServerUrl& server, std::function<void()> on_trouble)
    : requests_([this](const pb::ClientFrame& frame) { channel_.send(frame); }),
      channel_(loop, server.with_match(""),
               {[this](const pb::Welcome&) {
                  for (auto each = errands_.begin(); each != errands_.end(); ++each) send(each);
                },
                [this](const pb::ServerFrame& frame) { requests_.deliver(frame); },
                [this] { requests_.forget(); }, std::move(on_trouble)}) {}

void ServerLink::ask(pb::ClientFrame frame, Requests::Reply on_reply) {
  const auto errand = errands_.insert(errands_.end(), {std::move(frame), std::move(on_reply)});
  if (channel_.is_up()) send(errand);
}

void ServerLink::send(std::list<Errand>::iterator errand) {
  requests_.ask(errand->frame, [this, errand](const pb::ServerFrame& reply) {
    const Requests::Reply on_reply = std::move(errand->on_reply);
    errands_.erase(errand);
    on_reply(reply);
  });
}

}  // namespace redoubt
