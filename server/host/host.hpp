// A whole server on one event loop: it builds the parts, and ends them in a safe order.
#pragma once

#include <optional>

#include "server/host/reception.hpp"
#include "server/net/listener.hpp"

namespace redoubt {

class Host {
 public:
  /// Throws InputError if the folder or the address cannot be had. The loop must not run again
  /// once the host is gone.
  Host(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log);

  Endpoint endpoint() const { return listener_->endpoint(); }

  /// Stops listening, and runs the loop for a moment to acknowledge what is being saved.
  void drain();

 private:
  HttpReply get(std::string_view path) const;

  EventLoop& loop_;
  HostSettings settings_;
  Library library_;
  Lines lines_;
  Storage storage_;
  Workers bots_;
  Rooms rooms_;
  Reception reception_;
  Timer beacon_;
  std::optional<Listener> listener_;
};

}  // namespace redoubt
